class Solution {
    static int[] at;

    static boolean safe(int row, int col) {
        for (int r = 0; r < row; r++) {
            if (at[r] == col || Math.abs(at[r] - col) == row - r) return false;
        }
        return true;
    }

    static boolean go(int row, Integer count) {
        if (row == at.length) return true;
        for (int col = 0; col < at.length; col++) {
            if (safe(row, col)) {
                at[row] = col;
                count++;
                if (go(row + 1, count)) return true;
            }
        }
        return false;
    }

    static int solve(int n) {
        at = new int[n];
        Integer count = 0;
        go(0, count);
        return count;
    }
}
