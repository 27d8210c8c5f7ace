public class Solution {
    private static boolean[] col, sum, diff;

    public static int solve(int n) {
        col = new boolean[n];
        sum = new boolean[n];
        diff = new boolean[2 * n - 1];
        return place(0, n);
    }

    private static int place(int row, int n) {
        if (row == n) {
            return 1;
        }
        int result = 0;
        for (int c = 0; c < n; c++) {
            if (sum[row + c] || col[c] || diff[row - c + n - 1]) {
                break;
            }
            col[c] = true;
            sum[row + c] = true;
            diff[row - c + n - 1] = true;
            result += place(row + 1, n);
            col[c] = false;
            sum[row + c] = false;
            diff[row - c + n - 1] = false;
        }
        return result;
    }
}
