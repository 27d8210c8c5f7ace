class Solution {
    static int[] solve(int n) {
        int[] answer = new int[n];
        return put(answer, 0) ? answer : new int[0];
    }

    static boolean put(int[] answer, int row) {
        if (row == answer.length) return true;
        for (int col = answer.length - 1; col >= 0; col--) {
            answer[row] = col;
            if (stands(answer, row) && put(answer, row + 1)) return true;
        }
        return false;
    }

    static boolean stands(int[] answer, int row) {
        for (int r = 0; r < row; r++) {
            int d = Math.abs(answer[r] - answer[row]);
            if (d == 0 || d == row - r) return false;
        }
        return true;
    }
}
