public class Solution {
    static boolean isSafe(int[] q, int row, int col) {
        for (int i = 0; i < row; i++) {
            int d = row - i;
            if (q[i] == col || q[i] == col - d || q[i] == col + d) {
                return false;
            }
        }
        return true;
    }

    static boolean fill(int[] q, int row) {
        if (row == q.length) {
            return true;
        }
        for (int col = 0; col < q.length; col++) {
            if (isSafe(q, row, col)) {
                q[row] = col;
                return fill(q, row + 1);
            }
        }
        return false;
    }

    public static int[] solve(int n) {
        int[] q = new int[n];
        return fill(q, 0) ? q : new int[0];
    }
}
