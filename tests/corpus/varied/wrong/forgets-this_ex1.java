class Solution {
    static class Board {
        int size;
        int[] q;

        Board(int size) {
            size = size;
            q = new int[size];
        }

        int count(int row) {
            if (row == size) return 1;
            int t = 0;
            for (int c = 0; c < size; c++) {
                boolean ok = true;
                for (int r = 0; r < row; r++) if (q[r] == c || Math.abs(q[r] - c) == row - r) ok = false;
                if (ok) { q[row] = c; t += count(row + 1); }
            }
            return t;
        }
    }

    public int totalNQueens(int n) { return new Board(n).count(0); }
}
