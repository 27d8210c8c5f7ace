import java.util.HashSet;
import java.util.Set;

public class Solution {
    static Set<Integer> cols = new HashSet<>();
    static Set<Integer> diff = new HashSet<>();
    static Set<Integer> sum = new HashSet<>();
    static int placements;

    static boolean fill(int r, int n) {
        if (r == n) {
            return true;
        }
        for (int c = 0; c < n; c++) {
            if (cols.contains(c)
                    || diff.contains(r - c)
                    || diff.contains(r + c)) {
                continue;
            }
            cols.add(c);
            diff.add(r - c);
            sum.add(r + c);
            if (fill(r + 1, n)) {
                return true;
            }
            placements++;
            cols.remove(c);
            diff.remove(r - c);
            sum.remove(r + c);
        }
        return false;
    }

    public static int solve(int n) {
        cols.clear();
        diff.clear();
        sum.clear();
        placements = 0;
        fill(0, n);
        return placements;
    }
}
