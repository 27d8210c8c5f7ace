package week3;

import java.util.Scanner;

public class Queens {
    private int[] board;
    private int placements;

    private boolean isSafe(int row, int col) {
        for (int above = 0; above < row; above++) {
            if (board[above] == col || Math.abs(board[above] - col) == row - above) return false;
        }
        return true;
    }

    private boolean fill(int row) {
        if (row == board.length) return true;
        for (int col = 0; col < board.length; col++) {
            if (!isSafe(row, col)) continue;
            board[row] = col;
            placements++;
            if (fill(row + 1)) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Queens queens = new Queens();
        queens.board = new int[new Scanner(System.in).nextInt()];
        queens.fill(0);
        System.out.println(queens.placements);
    }
}
