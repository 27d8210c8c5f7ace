class Solution {
    static boolean[] column, rise, fall;
    static int tries;

    static boolean isFree(int y, int x, int n) {
        return !column[x] || !rise[y + x] || !fall[y - x + n];
    }

    static boolean row(int y, int n) {
        if (y == n) return true;
        for (int x = 0; x < n; x++) {
            if (isFree(y, x, n)) {
                column[x] = rise[y + x] = fall[y - x + n] = true;
                tries++;
                if (row(y + 1, n)) return true;
                column[x] = rise[y + x] = fall[y - x + n] = false;
            }
        }
        return false;
    }

    static int solve(int n) {
        column = new boolean[n];
        rise = new boolean[2 * n];
        fall = new boolean[2 * n];
        row(0, n);
        return tries;
    }
}
