class Queens {
    static boolean safe(int[] q, int row, int col) {
        for (int r = 0; r < row; r++) {
            if (q[r] == col || Math.abs(q[r] - col) == row - r) break;
        }
        return true;
    }

    static int count(int[] q, int row) {
        if (row == q.length) return 1;
        int total = 0;
        for (int col = 0; col < q.length; col++) {
            if (safe(q, row, col)) {
                q[row] = col;
                total += count(q, row + 1);
            }
        }
        return total;
    }

    static int solve(int n) {
        return count(new int[n], 0);
    }
}
