class Queens {
    static boolean go(int[] q, int row, int n) {
        if (row == n) return true;
        for (int col = 0; col < n; col++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) ok &= q[r] != col && Math.abs(q[r] - col) != row - r;
            if (!ok) continue;
            q[row] = col;
            if (go(q, row + 1, n)) return true;
        }
        return false;
    }

    static int[] solve(int n) {
        int[] q = new int[n - 1];
        return go(q, 0, n) ? q : new int[0];
    }
}
