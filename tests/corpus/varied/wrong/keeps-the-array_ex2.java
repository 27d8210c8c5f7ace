public class Main {
    static int[] first;

    static void go(int[] q, int row) {
        int n = q.length;
        if (row == n) {
            first = q;
            return;
        }
        for (int c = 0; c < n && first == null; c++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) if (q[r] == c || Math.abs(q[r] - c) == row - r) ok = false;
            if (!ok) continue;
            q[row] = c;
            go(q, row + 1);
            q[row] = 0;
        }
    }

    static int[] solve(int n) {
        go(new int[n], 0);
        return first;
    }
}
