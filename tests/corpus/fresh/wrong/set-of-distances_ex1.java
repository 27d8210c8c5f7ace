import java.util.*;

class Solution {
    static Set<Integer> cols = new HashSet<>(), sums = new HashSet<>(), diffs = new HashSet<>();

    static int count(int r, int n) {
        if (r == n) return 1;
        int total = 0;
        for (int c = 0; c < n; c++) {
            int sum = r + c;
            int diff = Math.abs(r - c);
            if (cols.contains(c) || sums.contains(sum) || diffs.contains(diff)) continue;
            cols.add(c);
            sums.add(sum);
            diffs.add(diff);
            total += count(r + 1, n);
            cols.remove(c);
            sums.remove(sum);
            diffs.remove(diff);
        }
        return total;
    }

    static int solve(int n) {
        return count(0, n);
    }
}
