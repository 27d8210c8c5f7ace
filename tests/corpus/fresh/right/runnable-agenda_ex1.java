import java.util.*;

public class Main {
    static final Deque<Runnable> agenda = new ArrayDeque<>();
    static int total;

    static void expand(int n, List<Integer> qs) {
        if (qs.size() == n) { total++; return; }
        for (int c = n - 1; c >= 0; c--) {
            boolean safe = true;
            for (int r = 0; r < qs.size(); r++) safe &= qs.get(r) != c && Math.abs(qs.get(r) - c) != qs.size() - r;
            if (!safe) continue;
            List<Integer> child = new ArrayList<>(qs);
            child.add(c);
            agenda.push(() -> expand(n, child));
        }
    }

    public static int solve(int n) {
        expand(n, List.of());
        while (!agenda.isEmpty()) agenda.pop().run();
        return total;
    }
}
