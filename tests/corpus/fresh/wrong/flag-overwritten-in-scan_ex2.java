import java.util.ArrayList;
import java.util.List;

class Solution {
    static List<Integer> solve(int n) {
        List<Integer> rows = new ArrayList<>();
        next(rows, n);
        return rows;
    }

    static boolean next(List<Integer> rows, int n) {
        int y = rows.size();
        if (y == n) return true;
        for (int x = 0; x < n; x++) {
            boolean attacked = false;
            for (int i = 0; i < y; i++) {
                attacked = rows.get(i) == x || Math.abs(rows.get(i) - x) == y - i;
            }
            if (attacked) continue;
            rows.add(x);
            if (next(rows, n)) return true;
            rows.remove(y);
        }
        return false;
    }
}
