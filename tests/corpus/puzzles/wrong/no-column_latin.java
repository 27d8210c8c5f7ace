import java.util.*;

class Solution {
    static List<int[]> blanks = new ArrayList<>();

    static boolean safe(int[][] g, int row, int col, int value) {
        for (int i = 0; i < g.length; i++) {
            if (g[row][i] == value) return false;
        }
        return true;
    }

    static boolean fill(int[][] g, int k) {
        if (k == blanks.size()) return true;
        int row = blanks.get(k)[0], col = blanks.get(k)[1];
        for (int value = 1; value <= g.length; value++) {
            if (!safe(g, row, col, value)) continue;
            g[row][col] = value;
            if (fill(g, k + 1)) return true;
            g[row][col] = 0;
        }
        return false;
    }

    static int[][] solve(int[][] grid) {
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid.length; c++)
                if (grid[r][c] == 0) blanks.add(new int[] {r, c});
        return fill(grid, 0) ? grid : null;
    }
}
