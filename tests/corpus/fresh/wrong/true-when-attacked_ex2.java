class Solution {
    static boolean isSafe(int[] board, int row, int col) {
        for (int i = 0; i < row; i++) {
            if (board[i] == col) return false;
            if (Math.abs(board[i] - col) == row - i) return true;
        }
        return true;
    }

    static boolean place(int[] board, int row) {
        if (row == board.length) return true;
        for (int col = 0; col < board.length; col++) {
            if (isSafe(board, row, col)) {
                board[row] = col;
                if (place(board, row + 1)) return true;
            }
        }
        return false;
    }

    static int[] solve(int n) {
        int[] board = new int[n];
        return place(board, 0) ? board : null;
    }
}
