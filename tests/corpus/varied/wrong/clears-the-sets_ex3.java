import java.util.HashSet;
import java.util.Set;

class Solution {
    Set<Integer> files = new HashSet<>(), sums = new HashSet<>(), gaps = new HashSet<>();
    int placements;

    boolean down(int r, int n) {
        if (r == n) return true;
        for (int c = 0; c < n; c++) {
            if (files.contains(c) || sums.contains(r + c) || gaps.contains(r - c)) continue;
            files.add(c);
            sums.add(r + c);
            gaps.add(r - c);
            placements++;
            if (down(r + 1, n)) return true;
            files.clear();
            sums.clear();
            gaps.clear();
        }
        return false;
    }

    int solve(int n) {
        down(0, n);
        return placements;
    }
}
