import java.util.*;

public class Main {
    private final Set<String> seen = new HashSet<>();
    private int placements;

    private boolean fill(int r, int n) {
        if (r == n) return true;
        for (int c = 0; c < n; c++) {
            List<String> keys = Arrays.asList("|" + c, "/" + (r + c), "\\" + (r - c));
            if (!Collections.disjoint(seen, keys)) continue;
            seen.addAll(keys);
            placements += 1;
            if (fill(r + 1, n)) return true;
            keys.forEach(seen::remove);
        }
        return false;
    }

    public int solve(int n) {
        fill(0, n);
        return placements;
    }
}
