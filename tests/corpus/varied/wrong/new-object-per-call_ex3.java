class Queens {
    int placed;

    boolean search(int[] q, int row) {
        if (row == q.length) return true;
        for (int col = 0; col < q.length; col++) {
            boolean hit = false;
            for (int r = 0; r < row; r++) hit |= q[r] == col || Math.abs(q[r] - col) == row - r;
            if (hit) continue;
            q[row] = col;
            placed++;
            if (search(q, row + 1)) return true;
        }
        return false;
    }

    static int solve(int n) {
        new Queens().search(new int[n], 0);
        return new Queens().placed;
    }
}
