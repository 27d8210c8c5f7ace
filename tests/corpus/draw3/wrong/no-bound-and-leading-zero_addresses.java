import java.util.*;

class Solution {
    List<String> answer = new ArrayList<>();
    String[] seg = new String[4];

    public List<String> solve(String s) {
        cut(s, 0, 0);
        return answer;
    }

    void cut(String s, int from, int depth) {
        if (depth == 4 && from == s.length()) {
            answer.add(String.join(".", seg));
            return;
        }
        if (depth == 4 || from == s.length()) return;

        for (int to = from + 1; to <= from + 3; to++) {
            String t = s.substring(from, to);
            if (inRange(t)) {
                seg[depth] = t;
                cut(s, to, depth + 1);
            }
        }
    }

    boolean inRange(String t) {
        int v = Integer.parseInt(t);
        return v >= 0 && v <= 255;
    }
}
