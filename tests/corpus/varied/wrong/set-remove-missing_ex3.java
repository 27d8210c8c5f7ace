import java.util.*;

class Solution {
    Set<Integer> cols = new HashSet<>(), up = new HashSet<>(), down = new HashSet<>();
    int placed = 0;

    boolean go(int r, int n) {
        if (r == n) return true;
        for (int c = 0; c < n; c++) {
            if (cols.contains(c) || up.contains(r + c) || down.contains(r - c)) continue;
            cols.add(c);
            up.add(r + c);
            down.add(r - c);
            placed++;
            if (go(r + 1, n)) return true;
            cols.remove(c);
        }
        return false;
    }

    public int solve(int n) {
        go(0, n);
        return placed;
    }
}
