import java.util.*;

public class Main {
    static class Solutions implements Iterator<List<Integer>> {
        private final int n;
        private final LinkedList<Integer> queens = new LinkedList<>();
        private int candidate = 0;

        Solutions(int n) { this.n = n; }

        private boolean free(int c) {
            int d = queens.size();
            for (int q : queens) { if (q == c || Math.abs(q - c) == d) return false; d--; }
            return true;
        }

        @Override public boolean hasNext() {
            while (queens.size() < n) {
                if (candidate == n) {
                    if (queens.isEmpty()) return false;
                    candidate = queens.removeLast() + 1;
                } else if (free(candidate)) {
                    queens.addLast(candidate);
                    candidate = 0;
                } else candidate++;
            }
            return true;
        }

        @Override public List<Integer> next() {
            List<Integer> copy = List.copyOf(queens);
            candidate = queens.removeLast() + 1;
            return copy;
        }
    }

    public static List<Integer> solve(int n) {
        var all = new Solutions(n);
        return all.hasNext() ? all.next() : Collections.emptyList();
    }
}
