class Solution {
    int[][] dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int getMaximumGold(int[][] grid) {
        int res = 0;
        boolean[][] used = new boolean[grid.length][grid[0].length];
        for (int i = 0; i < grid.length; i++) {
            for (int j = 0; j < grid[0].length; j++) {
                res = Math.max(res, helper(grid, used, i, j));
            }
        }
        return res;
    }

    int helper(int[][] grid, boolean[][] used, int i, int j) {
        // 갈 수 없는 칸
        if (grid[i][j] == 0 || i < 0 || j < 0 || i >= grid.length || j >= grid[0].length) {
            return 0;
        }
        if (used[i][j]) {
            return 0;
        }
        used[i][j] = true;
        int next = 0;
        for (int[] d : dirs) {
            next = Math.max(next, helper(grid, used, i + d[0], j + d[1]));
        }
        used[i][j] = false;
        return next + grid[i][j];
    }
}
