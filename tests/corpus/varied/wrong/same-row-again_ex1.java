public class Main {
    static int count;

    static void go(boolean[][] b, int row, int n) {
        if (row == n) { count++; return; }
        for (int c = 0; c < n; c++) {
            if (!free(b, row, c, n)) continue;
            b[row][c] = true;
            go(b, row++, n);
            b[row][c] = false;
        }
    }

    static boolean free(boolean[][] b, int row, int c, int n) {
        for (int k = 1; k <= row; k++) {
            if (b[row - k][c] || (c >= k && b[row - k][c - k]) || (c + k < n && b[row - k][c + k])) return false;
        }
        return true;
    }

    static int solve(int n) { go(new boolean[n][n], 0, n); return count; }
}
