import java.util.Arrays;

public class Main {
    static int[][] hit;

    static void mark(int row, int col, int d) {
        int n = hit.length;
        for (int r = row + 1; r < n; r++) {
            hit[r][col] += d;
            if (col - (r - row) >= 0) hit[r][col - (r - row)] += d;
            if (col + (r - row) < n) hit[r][col + (r - row)] += d;
        }
    }

    static int go(int row) {
        if (row == hit.length) return 1;
        int total = 0;
        for (int c = 0; c < hit.length; c++) {
            if (hit[row][c] > 0) continue;
            mark(row, c, 1);
            total += go(row + 1);
            mark(row, c, -1);
        }
        return total;
    }

    static int solve(int n) {
        hit = new int[n][];
        Arrays.fill(hit, new int[n]);
        return go(0);
    }
}
