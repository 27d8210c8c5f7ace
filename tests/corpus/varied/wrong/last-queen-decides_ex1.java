import java.util.*;

public class Main {
    static List<Integer> qs = new ArrayList<>();

    public static int solve(int n) {
        if (qs.size() == n) return 1;
        int total = 0;
        for (int c = 0; c < n; c++) {
            boolean ok = true;
            for (int r = 0; r < qs.size(); r++) ok = qs.get(r) != c && Math.abs(qs.get(r) - c) != qs.size() - r;
            if (!ok) continue;
            qs.add(c);
            total += solve(n);
            qs.remove(qs.size() - 1);
        }
        return total;
    }
}
