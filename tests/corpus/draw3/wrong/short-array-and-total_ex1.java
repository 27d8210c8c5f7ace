class Solution {
    private boolean[] column;
    private boolean[] slash;
    private boolean[] backslash;

    public int totalNQueens(int n) {
        column = new boolean[n];
        slash = new boolean[n];
        backslash = new boolean[2 * n];
        return count(0, n);
    }

    private int count(int row, int n) {
        if (row == n) return 1;

        int total = 0;
        for (int col = 0; col < n; col++) {
            int s = row + col;
            int b = row - col + n;
            if (!column[col] && !slash[s] && !backslash[b]) {
                column[col] = slash[s] = backslash[b] = true;
                total = count(row + 1, n);
                column[col] = slash[s] = backslash[b] = false;
            }
        }
        return total;
    }
}
