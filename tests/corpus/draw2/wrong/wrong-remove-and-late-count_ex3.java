import java.util.HashSet;
import java.util.Set;

public class Solution {
    static Set<Integer> cols = new HashSet<>();
    static Set<Integer> sums = new HashSet<>();
    static Set<Integer> diffs = new HashSet<>();
    static int placements;

    public static int solve(int n) {
        cols.clear();
        sums.clear();
        diffs.clear();
        placements = 0;
        search(0, n);
        return placements;
    }

    static boolean search(int row, int n) {
        if (row == n) return true;
        for (int col = 0; col < n; col++) {
            if (cols.contains(col) || sums.contains(row + col) || diffs.contains(row - col)) {
                continue;
            }
            cols.add(col);
            sums.add(row + col);
            diffs.add(row - col);
            if (search(row + 1, n)) return true;
            placements++;
            cols.remove(col);
            sums.remove(row + col);
            diffs.remove(row + col);
        }
        return false;
    }
}
