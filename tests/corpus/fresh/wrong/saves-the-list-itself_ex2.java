import java.util.*;

class Solution {
    static List<List<Integer>> results = new ArrayList<>();

    static void backtrack(List<Integer> cur, int n) {
        if (!results.isEmpty()) return;
        int row = cur.size();
        if (row == n) {
            results.add(cur);
            return;
        }
        for (int col = 0; col < n && results.isEmpty(); col++) {
            if (!valid(cur, row, col)) continue;
            cur.add(col);
            backtrack(cur, n);
            cur.remove(cur.size() - 1);
        }
    }

    static boolean valid(List<Integer> cur, int row, int col) {
        for (int r = 0; r < row; r++) {
            int c = cur.get(r);
            if (c == col || Math.abs(c - col) == row - r) return false;
        }
        return true;
    }

    static List<Integer> solve(int n) {
        backtrack(new ArrayList<>(), n);
        return results.isEmpty() ? null : results.get(0);
    }
}
