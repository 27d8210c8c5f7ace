public class Main {
    static int go(int row, int n, boolean[] cols, boolean[] up, boolean[] down) {
        if (row == n) return 1;
        int total = 0;
        for (int c = 0; c < n; c++) {
            if (cols[c] || up[row + c] || down[row - c + n]) continue;
            boolean[] nextCols = cols;
            boolean[] nextUp = up.clone(), nextDown = down.clone();
            nextCols[c] = true;
            nextUp[row + c] = true;
            nextDown[row - c + n] = true;
            total += go(row + 1, n, nextCols, nextUp, nextDown);
        }
        return total;
    }

    static int solve(int n) {
        return go(0, n, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
    }
}
