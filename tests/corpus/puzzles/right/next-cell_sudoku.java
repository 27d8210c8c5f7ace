import java.util.*;

class Solution {
    static boolean valid(int[][] g, int row, int col, int num) {
        for (int i = 0; i < 4; i++) {
            if (g[row][i] == num || g[i][col] == num) return false;
        }
        int top = row - row % 2, left = col - col % 2;
        for (int i = top; i < top + 2; i++)
            for (int j = left; j < left + 2; j++)
                if (g[i][j] == num) return false;
        return true;
    }

    static boolean fill(int[][] g, int row, int col) {
        if (row == 4) return true;
        if (col == 4) return fill(g, row + 1, 0);
        if (g[row][col] != 0) return fill(g, row, col + 1);
        for (int num = 1; num <= 4; num++) {
            if (valid(g, row, col, num)) {
                g[row][col] = num;
                if (fill(g, row, col + 1)) return true;
                g[row][col] = 0;
            }
        }
        return false;
    }

    static int[][] solve(int[][] grid) {
        return fill(grid, 0, 0) ? grid : null;
    }
}
