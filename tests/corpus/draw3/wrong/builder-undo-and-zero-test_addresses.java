import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<String> restoreIpAddresses(String s) {
        List<String> result = new ArrayList<>();
        backtrack(s, 0, 0, new StringBuilder(), result);
        return result;
    }

    private void backtrack(String s, int index, int count, StringBuilder sb, List<String> result) {
        if (count == 4) {
            if (index == s.length()) {
                result.add(sb.substring(0, sb.length() - 1));
            }
            return;
        }
        for (int len = 1; len <= 3 && index + len <= s.length(); len++) {
            String part = s.substring(index, index + len);
            if (s.charAt(0) == '0' && len > 1) break;
            if (Integer.parseInt(part) > 255) break;
            sb.append(part).append('.');
            backtrack(s, index + len, count + 1, sb, result);
            sb.setLength(sb.length() - len);
        }
    }
}
