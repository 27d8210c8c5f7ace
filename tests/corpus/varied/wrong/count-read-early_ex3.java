class Queens {
    static int placed;

    static boolean go(int[] q, int row) {
        if (row == q.length) return true;
        for (int col = 0; col < q.length; col++) {
            boolean hit = false;
            for (int r = 0; r < row; r++) hit |= q[r] == col || Math.abs(q[r] - col) == row - r;
            if (hit) continue;
            q[row] = col;
            placed++;
            if (go(q, row + 1)) return true;
        }
        return false;
    }

    static int solve(int n) {
        int result = placed;
        go(new int[n], 0);
        return result;
    }
}
