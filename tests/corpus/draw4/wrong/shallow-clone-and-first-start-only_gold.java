public class GoldMine {
    static final int[] DY = {0, 1, 0, -1};
    static final int[] DX = {1, 0, -1, 0};
    static int record;

    static void mine(int[][] before, int y, int x, int carried) {
        int[][] after = before.clone();
        carried += after[y][x];
        after[y][x] = 0;
        if (carried > record) record = carried;

        for (int k = 0; k < 4; k++) {
            int ty = y + DY[k], tx = x + DX[k];
            if (ty >= 0 && ty < after.length && tx >= 0 && tx < after[0].length && after[ty][tx] > 0) {
                mine(after, ty, tx, carried);
            }
        }
    }

    static int solve(int[][] grid) {
        record = 0;
        for (int y = 0; y < grid.length; y++) {
            for (int x = 0; x < grid[y].length; x++) {
                if (grid[y][x] > 0) {
                    mine(grid, y, x, 0);
                    return record;
                }
            }
        }
        return record;
    }
}
