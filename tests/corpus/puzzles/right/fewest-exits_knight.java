import java.util.*;

class Solution {
    static int[] DR = {2, 1, -1, -2, -2, -1, 1, 2};
    static int[] DC = {1, 2, 2, 1, -1, -2, -2, -1};
    static boolean[][] seen;
    static int[][] tour;

    static List<int[]> exits(int r, int c) {
        List<int[]> all = new ArrayList<>();
        for (int d = 0; d < 8; d++) {
            int y = r + DR[d], x = c + DC[d];
            if (y >= 0 && x >= 0 && y < seen.length && x < seen[0].length && !seen[y][x]) all.add(new int[] {y, x});
        }
        return all;
    }

    static boolean go(int r, int c, int step) {
        seen[r][c] = true;
        tour[step] = new int[] {r, c};
        if (step == tour.length - 1) return true;
        List<int[]> next = exits(r, c);
        next.sort(Comparator.comparingInt(square -> exits(square[0], square[1]).size()));
        for (int[] square : next) {
            if (go(square[0], square[1], step + 1)) return true;
        }
        seen[r][c] = false;
        return false;
    }

    static int[][] solve(int height, int width, int row, int col) {
        seen = new boolean[height][width];
        tour = new int[height * width][];
        return go(row, col, 0) ? tour : null;
    }
}
