public class Solution {
    public static int solve(int n) {
        return count(new int[n], 0);
    }

    private static int count(int[] queens, int row) {
        if (row == queens.length) {
            return 1;
        }
        int result = 0;
        for (int col = 0; col < queens.length; col++) {
            if (canPut(queens, row, col)) {
                queens[row] = col;
                result = count(queens, row + 1);
            }
        }
        return result;
    }

    private static boolean canPut(int[] queens, int row, int col) {
        for (int r = 0; r < row; r++) {
            if (queens[r] == col) return false;
            if (Math.abs(queens[r] - col) == row - r) return false;
        }
        return true;
    }
}
