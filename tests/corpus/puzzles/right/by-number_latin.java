import java.util.*;

class Solution {
    static boolean put(int[][] g, int value, int row) {
        int n = g.length;
        if (value > n) return true;
        if (row == n) return put(g, value + 1, 0);
        for (int c = 0; c < n; c++) if (g[row][c] == value) return put(g, value, row + 1);
        for (int c = 0; c < n; c++) {
            boolean free = g[row][c] == 0;
            for (int r = 0; r < n; r++) if (g[r][c] == value) free = false;
            if (!free) continue;
            g[row][c] = value;
            if (put(g, value, row + 1)) return true;
            g[row][c] = 0;
        }
        return false;
    }

    static int[][] solve(int[][] grid) {
        return put(grid, 1, 0) ? grid : null;
    }
}
