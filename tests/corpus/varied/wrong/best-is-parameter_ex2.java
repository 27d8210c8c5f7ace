class Solution {
    static boolean legal(int[] cur, int row, int col) {
        for (int r = 0; r < row; r++) {
            if (cur[r] == col || Math.abs(cur[r] - col) == row - r) return false;
        }
        return true;
    }

    static boolean look(int[] cur, int row, int[] result) {
        if (row == cur.length) {
            result = cur.clone();
            return true;
        }
        for (int col = 0; col < cur.length; col++) {
            if (legal(cur, row, col)) {
                cur[row] = col;
                if (look(cur, row + 1, result)) return true;
            }
        }
        return false;
    }

    static int[] solve(int n) {
        int[] result = new int[n];
        return look(new int[n], 0, result) ? result : null;
    }
}
