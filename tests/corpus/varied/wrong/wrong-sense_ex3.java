public class Main {
    static int[] q;
    static int placed;

    static boolean attacked(int row, int col) {
        for (int r = 0; r < row; r++)
            if (q[r] == col || Math.abs(q[r] - col) == row - r) return true;
        return false;
    }

    static boolean go(int row) {
        if (row == q.length) return true;
        for (int col = 0; col < q.length; col++) {
            if (attacked(row, col)) {
                q[row] = col;
                placed++;
                if (go(row + 1)) return true;
            }
        }
        return false;
    }

    static int solve(int n) {
        q = new int[n];
        go(0);
        return placed;
    }
}
