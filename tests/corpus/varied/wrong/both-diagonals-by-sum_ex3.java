class Queens {
    static int moves;

    static boolean go(int r, int n, boolean[] col, boolean[] d1, boolean[] d2) {
        if (r == n) return true;
        for (int c = 0; c < n; c++) {
            int first = r + c;
            int second = 2 * n - 2 - r - c;
            if (!col[c] && !d1[first] && !d2[second]) {
                col[c] = d1[first] = d2[second] = true;
                moves++;
                if (go(r + 1, n, col, d1, d2)) return true;
                col[c] = d1[first] = d2[second] = false;
            }
        }
        return false;
    }

    static int solve(int n) {
        go(0, n, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
        return moves;
    }
}
