public class Main {
    static boolean free(int[] board, int row, int col) {
        for (int i = 0; i < board.length; i++) {
            if (i == row) continue;
            if (board[i] == col || Math.abs(board[i] - col) == Math.abs(i - row)) return false;
        }
        return true;
    }

    static boolean go(int[] board, int row) {
        if (row == board.length) return true;
        for (int col = 0; col < board.length; col++) {
            if (free(board, row, col)) {
                board[row] = col;
                if (go(board, row + 1)) return true;
            }
        }
        return false;
    }

    static int[] solve(int n) {
        int[] board = new int[n];
        return go(board, 0) ? board : null;
    }
}
