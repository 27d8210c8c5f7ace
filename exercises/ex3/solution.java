class ex3 {
    static boolean[] cols, d1, d2;
    static int placements;

    static boolean fill(int row, int n) {
        if (row == n) return true;
        for (int col = 0; col < n; col++) {
            if (cols[col] || d1[row - col + n] || d2[row + col]) continue;
            cols[col] = d1[row - col + n] = d2[row + col] = true;
            placements++;
            grader.place(row, col);
            if (fill(row + 1, n)) return true;
            cols[col] = d1[row - col + n] = d2[row + col] = false;
            grader.remove(row, col);
        }
        return false;
    }

    static int solve(int n) {
        cols = new boolean[n];
        d1 = new boolean[2 * n];
        d2 = new boolean[2 * n];
        fill(0, n);
        return placements;
    }
}
