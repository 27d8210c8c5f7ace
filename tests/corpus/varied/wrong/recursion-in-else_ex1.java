public class Main {
    static int count;

    static void go(int[] q, int row) {
        for (int c = 0; c < q.length; c++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) ok = ok && q[r] != c && Math.abs(q[r] - c) != row - r;
            if (!ok) continue;
            q[row] = c;
            if (row == q.length) count++;
            else go(q, row + 1);
        }
    }

    static int solve(int n) {
        go(new int[n], 0);
        return count;
    }
}
