import java.util.*;

interface Search<S> {
    Iterable<S> moves(S state);
    boolean goal(S state);
    default boolean run(S state, List<S> visited) {
        if (goal(state)) return true;
        for (S next : moves(state)) {
            visited.add(next);
            if (run(next, visited)) return true;
        }
        return false;
    }
}

public class Main {
    static int solve(int n) {
        List<int[]> visited = new ArrayList<>();
        new Search<int[]>() {
            public boolean goal(int[] s) { return s[0] == (1 << n) - 1; }
            public Iterable<int[]> moves(int[] s) {
                List<int[]> all = new ArrayList<>();
                for (int b = 1; b < 1 << n; b <<= 1)
                    if (((s[0] | s[1] | s[2]) & b) == 0) all.add(new int[] {s[0] | b, (s[1] | b) << 1, (s[2] | b) >> 1});
                return all;
            }
        }.run(new int[3], visited);
        return visited.size();
    }
}
