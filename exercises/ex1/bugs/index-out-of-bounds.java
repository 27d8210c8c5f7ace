class ex1 {
    static boolean[] cols, d1, d2;

    static int count(int row, int n) {
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; col++) {
            if (cols[col] || d1[row - col + n] || d2[row + col]) continue;
            cols[col] = d1[row - col + n] = d2[row + col] = true;
            total += count(row + 1, n);
            cols[col] = d1[row - col + n] = d2[row + col] = false;
        }
        return total;
    }

    static int solve(int n) {
        cols = new boolean[n];
        d1 = new boolean[2 * n];
        d2 = new boolean[n];
        return count(0, n);
    }
}
