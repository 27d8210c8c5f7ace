import java.util.Arrays;

class Queens {
    static int[] cols;

    static boolean put(int row) {
        if (row == cols.length) return true;
        for (int col = 0; col < cols.length; col++) {
            boolean clash = false;
            for (int r = 0; r < row; r++) {
                if (cols[r] == col || Math.abs(cols[r] - col) == row - r) clash = true;
            }
            if (clash) continue;
            cols[row] = col;
            boolean solved = put(row + 1);
            cols[row] = -1;
            if (solved) return true;
        }
        return false;
    }

    static int[] solve(int n) {
        cols = new int[n];
        Arrays.fill(cols, -1);
        return put(0) ? cols : new int[0];
    }
}
