class Solution {
    boolean[] cols, main, anti;

    public int totalNQueens(int n) {
        cols = new boolean[n];
        main = new boolean[2 * n];
        anti = new boolean[2 * n];
        return from(0, n);
    }

    int from(int row, int n) {
        if (row == n) return 1;
        int count = 0;
        for (int col = 0; col < n; col++) {
            int d = row - col;
            if (cols[col] || main[d] || anti[row + col]) continue;
            cols[col] = main[d] = anti[row + col] = true;
            count += from(row + 1, n);
            cols[col] = main[d] = anti[row + col] = false;
        }
        return count;
    }
}
