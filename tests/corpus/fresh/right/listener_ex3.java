import java.util.*;

public class Main {
    interface Listener { void placed(Point p); }
    static final class Point {
        final int x, y;
        Point(int x, int y) { this.x = x; this.y = y; }
        boolean sees(Point o) { return x == o.x || y == o.y || Math.abs(x - o.x) == Math.abs(y - o.y); }
    }

    static boolean run(int n, Stack<Point> queens, Listener listener) {
        if (queens.size() == n) return true;
        List<Point> row = new ArrayList<>();
        for (int x = 0; x < n; x++) row.add(new Point(x, queens.size()));
        row.removeIf(p -> queens.stream().anyMatch(p::sees));
        for (Iterator<Point> it = row.iterator(); it.hasNext(); queens.pop()) {
            listener.placed(queens.push(it.next()));
            if (run(n, queens, listener)) return true;
        }
        return false;
    }

    public static int solve(int n) {
        List<Point> log = new ArrayList<>();
        run(n, new Stack<>(), log::add);
        return log.size();
    }
}
