class Solution {
    static boolean threatens(int r1, int c1, int r2, int c2) {
        if (c1 == c2) return true;
        return Math.abs(c2 - c1) / (r2 - r1) == 1;
    }

    static boolean step(int[] cols, int row) {
        if (row == cols.length) return true;
        for (int col = 0; col < cols.length; col++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) {
                if (threatens(r, cols[r], row, col)) ok = false;
            }
            if (ok) {
                cols[row] = col;
                if (step(cols, row + 1)) return true;
            }
        }
        return false;
    }

    static int[] solve(int n) {
        int[] cols = new int[n];
        return step(cols, 0) ? cols : new int[0];
    }
}
