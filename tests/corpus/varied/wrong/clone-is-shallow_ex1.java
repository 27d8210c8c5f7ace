class Queens {
    static int count(boolean[][] hit, int row) {
        int n = hit.length;
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; col++) {
            if (hit[row][col]) continue;
            boolean[][] next = hit.clone();
            for (int k = 1; row + k < n; k++) {
                next[row + k][col] = true;
                if (col >= k) next[row + k][col - k] = true;
                if (col + k < n) next[row + k][col + k] = true;
            }
            total += count(next, row + 1);
        }
        return total;
    }

    static int solve(int n) {
        return count(new boolean[n][n], 0);
    }
}
