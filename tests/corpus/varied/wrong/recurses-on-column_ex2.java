class Queens {
    static int n;
    static int[] cols;

    static boolean ok(int row, int col) {
        for (int r = 0; r < row; r++) {
            if (cols[r] == col || Math.abs(cols[r] - col) == row - r) return false;
        }
        return true;
    }

    static boolean put(int row) {
        if (row == n) return true;
        for (int col = 0; col < n; col++) {
            if (ok(row, col)) {
                cols[row] = col;
                if (put(col + 1)) return true;
            }
        }
        return false;
    }

    static int[] solve(int size) {
        n = size;
        cols = new int[n];
        return put(0) ? cols : new int[0];
    }
}
