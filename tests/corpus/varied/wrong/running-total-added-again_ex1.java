class Solution {
    static int solve(int n) {
        return walk(new int[n], 0, 0);
    }

    static int walk(int[] q, int row, int total) {
        if (row == q.length) return total + 1;
        for (int col = 0; col < q.length; col++) {
            if (calm(q, row, col)) {
                q[row] = col;
                total += walk(q, row + 1, total);
            }
        }
        return total;
    }

    static boolean calm(int[] q, int row, int col) {
        for (int i = 0; i < row; i++) {
            if (q[i] == col || q[i] - i == col - row || q[i] + i == col + row) return false;
        }
        return true;
    }
}
