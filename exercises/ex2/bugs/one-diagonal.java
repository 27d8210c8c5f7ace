class ex2 {
    static boolean[] cols, d1, d2;
    static int[] board;

    static boolean fill(int row, int n) {
        if (row == n) return true;
        for (int col = 0; col < n; col++) {
            if (cols[col] || d1[row - col + n]) continue;
            cols[col] = d1[row - col + n] = d2[row + col] = true;
            board[row] = col;
            if (fill(row + 1, n)) return true;
            cols[col] = d1[row - col + n] = d2[row + col] = false;
        }
        return false;
    }

    static int[] solve(int n) {
        cols = new boolean[n];
        d1 = new boolean[2 * n];
        d2 = new boolean[2 * n];
        board = new int[n];
        return fill(0, n) ? board : null;
    }
}
