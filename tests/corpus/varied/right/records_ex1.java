import java.util.*;

public class Queens {
    record Square(int row, int col) {
        boolean attacks(Square o) { return col == o.col || Math.abs(col - o.col) == Math.abs(row - o.row); }
    }

    static List<Square> rank(int row, int n) {
        List<Square> all = new ArrayList<>();
        for (int c = 0; c < n; c++) all.add(new Square(row, c));
        return all;
    }

    static long count(Deque<Square> queens, int n) {
        if (queens.size() == n) return 1;
        long total = 0;
        for (Square s : rank(queens.size(), n)) {
            if (queens.stream().anyMatch(s::attacks)) continue;
            queens.push(s);
            total += count(queens, n);
            queens.pop();
        }
        return total;
    }

    static long solve(int n) { return count(new ArrayDeque<>(), n); }
}
