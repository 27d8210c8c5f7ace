public class Main {
    static boolean[] cols, up, down;
    static int placed;

    static boolean go(int r, int n) {
        if (r == n) return true;
        for (int c = 0; c < n; c++) {
            if (cols[c] || up[r + c] || down[r - c + n - 1]) continue;
            cols[c] = up[r + c] = down[r - c + n - 1] = true;
            placed++;
            if (go(r + 1, n)) return true;
            cols[c] = up[r + c] = down[r - c + n - 1] = false;
        }
        return false;
    }

    static int solve(int n) {
        cols = new boolean[n];
        up = new boolean[n];
        down = new boolean[n];
        go(0, n);
        return placed;
    }
}
