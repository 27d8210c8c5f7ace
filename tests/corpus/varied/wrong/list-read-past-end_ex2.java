import java.util.*;

class Queens {
    static boolean fits(List<Integer> q, int row, int col) {
        for (int r = 0; r <= row; r++) {
            if (q.get(r) == col || Math.abs(q.get(r) - col) == row - r) return false;
        }
        return true;
    }

    static boolean fill(List<Integer> q, int n) {
        if (q.size() == n) return true;
        for (int col = 0; col < n; col++) {
            if (fits(q, q.size(), col)) {
                q.add(col);
                if (fill(q, n)) return true;
                q.remove(q.size() - 1);
            }
        }
        return false;
    }

    static List<Integer> solve(int n) {
        List<Integer> q = new ArrayList<>();
        fill(q, n);
        return q;
    }
}
