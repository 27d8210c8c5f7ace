class Queens {
    static boolean safe(int[] q, int row, int col) {
        for (int r = 0; r < row; r++) {
            if (q[r] == col || Math.abs(q[r] - col) == row - r) return false;
        }
        return true;
    }

    static boolean go(int[] q, int row) {
        if (row >= q.length) return true;
        for (int col = 0; col < q.length; col++) {
            if (safe(q, row, col)) {
                q[row] = col;
                int next = row + 1;
                if (go(q, next + 1)) return true;
            }
        }
        return false;
    }

    static int[] solve(int n) {
        int[] q = new int[n];
        return go(q, 0) ? q : new int[0];
    }
}
