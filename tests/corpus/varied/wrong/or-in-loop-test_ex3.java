class Queens {
    static boolean found;
    static int placed;
    static int[] q;

    static void go(int row) {
        if (row == q.length) {
            found = true;
            return;
        }
        for (int col = 0; col < q.length || !found; col++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) {
                if (q[r] == col || Math.abs(q[r] - col) == row - r) ok = false;
            }
            if (ok) {
                q[row] = col;
                placed++;
                go(row + 1);
            }
        }
    }

    static int solve(int n) {
        q = new int[n];
        go(0);
        return placed;
    }
}
