import java.util.Arrays;

public class Main {
    static char[][] board;
    static int[] answer;

    static boolean safe(int row, int col, int n) {
        for (int d = 1; d <= row; d++) {
            if (board[row - d][col] == 'Q') return false;
            if (col - d >= 0 && board[row - d][col - d] == 'Q') return false;
            if (col + d < n && board[row - d][col + d] == 'Q') return false;
        }
        return true;
    }

    static boolean go(int row, int n) {
        if (row == n) return true;
        for (int col = 0; col < n; col++) {
            if (!safe(row, col, n)) continue;
            board[row][col] = 'Q';
            answer[row] = col;
            if (go(row + 1, n)) return true;
        }
        return false;
    }

    static int[] solve(int n) {
        board = new char[n][n];
        for (char[] line : board) Arrays.fill(line, '.');
        answer = new int[n];
        return go(0, n) ? answer : null;
    }
}
