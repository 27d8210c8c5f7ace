class Solution {
    static int total;

    static boolean clear(char[][] b, int r, int c) {
        for (int i = 0; i < r; i++) {
            int d = r - i;
            if (b[i][c] == 'Q') return false;
            if (c - d >= 0 && b[i][c - d] == 'Q') return false;
            if (c + d < b.length && b[i][c + d] == 'Q') return false;
        }
        return true;
    }

    static void row(char[][] b, int r) {
        if (r == b.length) {
            total++;
            return;
        }
        for (int c = 0; c < b.length; c++) {
            if (clear(b, r, c)) {
                b[r][c] = 'Q';
                row(b, r + 1);
            }
        }
    }

    static int solve(int n) {
        row(new char[n][n], 0);
        return total;
    }
}
