class Solution {
    static int solve(int n) {
        return fill(new boolean[n][n], 0);
    }

    static int fill(boolean[][] grid, int y) {
        if (y == grid.length) return 1;
        int total = 0;
        for (int x = 0; x < grid.length; x++) {
            if (!safe(grid, y, x)) continue;
            grid[x][y] = true;
            total += fill(grid, y + 1);
            grid[x][y] = false;
        }
        return total;
    }

    static boolean safe(boolean[][] grid, int y, int x) {
        for (int i = 0; i < y; i++) {
            for (int j = 0; j < grid.length; j++) {
                if (grid[i][j] && (j == x || Math.abs(j - x) == y - i)) return false;
            }
        }
        return true;
    }
}
