public class Main {
    static int row, placed;
    static int[] q;

    static boolean go(int n) {
        if (row == n) return true;
        for (int c = 0; c < n; c++) {
            if (!safe(c)) continue;
            q[row] = c;
            placed++;
            row++;
            if (go(n)) return true;
        }
        return false;
    }

    static boolean safe(int c) {
        for (int r = 0; r < row; r++)
            if (q[r] == c || Math.abs(q[r] - c) == row - r) return false;
        return true;
    }

    static int solve(int n) {
        q = new int[n];
        go(n);
        return placed;
    }
}
