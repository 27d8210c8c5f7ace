class Solution {
    public int totalNQueens(int n) {
        int found = 0;
        search(new int[n], 0, found);
        return found;
    }

    private void search(int[] q, int row, int found) {
        if (row == q.length) {
            found++;
            return;
        }
        for (int col = 0; col < q.length; col++) {
            q[row] = col;
            if (alone(q, row)) search(q, row + 1, found);
        }
    }

    private boolean alone(int[] q, int row) {
        for (int r = 0; r < row; r++) {
            if (q[r] == q[row] || Math.abs(q[r] - q[row]) == row - r) return false;
        }
        return true;
    }
}
