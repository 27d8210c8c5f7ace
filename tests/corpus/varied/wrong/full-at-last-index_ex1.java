class Solution {
    public int totalNQueens(int n) {
        return fill(new int[n], 0);
    }

    int fill(int[] q, int row) {
        if (row >= q.length - 1) return 1;
        int ways = 0;
        for (int col = 0; col < q.length; col++) {
            int r = 0;
            while (r < row && q[r] != col && Math.abs(q[r] - col) != row - r) r++;
            if (r < row) continue;
            q[row] = col;
            ways += fill(q, row + 1);
        }
        return ways;
    }
}
