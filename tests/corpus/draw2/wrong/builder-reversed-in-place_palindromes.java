import java.util.ArrayList;
import java.util.List;

public class Solution {
    public static List<List<String>> solve(String s) {
        List<List<String>> result = new ArrayList<>();
        helper(s, 0, new ArrayList<>(), result);
        return result;
    }

    static boolean isPalindrome(String t) {
        StringBuilder forward = new StringBuilder(t);
        StringBuilder backward = forward.reverse();
        return forward.toString().equals(backward.toString());
    }

    static void helper(String s, int from, List<String> now, List<List<String>> result) {
        if (from == s.length()) {
            result.add(new ArrayList<>(now));
            return;
        }
        for (int to = from + 1; to <= s.length(); to++) {
            String part = s.substring(from, to);
            if (isPalindrome(part)) {
                now.add(part);
                helper(s, to, now, result);
                now.remove(now.size() - 1);
            }
        }
    }
}
