class Queens {
    static int[] q;
    static int col, total;

    static boolean safe(int row) {
        for (int r = 0; r < row; r++) {
            if (q[r] == q[row] || Math.abs(q[r] - q[row]) == row - r) return false;
        }
        return true;
    }

    static void go(int row) {
        if (row == q.length) {
            total++;
            return;
        }
        for (col = 0; col < q.length; col++) {
            q[row] = col;
            if (safe(row)) go(row + 1);
        }
    }

    static int solve(int n) {
        q = new int[n];
        go(0);
        return total;
    }
}
