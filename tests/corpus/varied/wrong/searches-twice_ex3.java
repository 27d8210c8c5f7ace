class Solution {
    static int[] cols;
    static int placed;

    static boolean ok(int r, int c) {
        for (int k = 0; k < r; k++)
            if (cols[k] == c || Math.abs(cols[k] - c) == r - k) return false;
        return true;
    }

    static boolean dfs(int r) {
        if (r == cols.length) return true;
        for (int c = 0; c < cols.length; c++) {
            if (!ok(r, c)) continue;
            cols[r] = c;
            placed++;
            if (dfs(r + 1)) {
                return dfs(r + 1);
            }
        }
        return false;
    }

    static int solve(int n) {
        cols = new int[n];
        dfs(0);
        return placed;
    }
}
