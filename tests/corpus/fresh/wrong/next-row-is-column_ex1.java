class Solution {
    static int[] where;

    static boolean fits(int row, int col) {
        for (int r = 0; r < row; r++) {
            if (where[r] == col || Math.abs(where[r] - col) == row - r) return false;
        }
        return true;
    }

    static int count(int row, int n) {
        if (row == n) return 1;
        int sum = 0;
        for (int col = 0; col < n; col++) {
            if (fits(row, col)) {
                where[row] = col;
                sum += count(col + 1, n);
            }
        }
        return sum;
    }

    static int solve(int n) {
        where = new int[n];
        return count(0, n);
    }
}
