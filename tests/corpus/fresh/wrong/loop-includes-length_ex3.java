class Solution {
    static int placed;

    static boolean attempt(int[] queens, int row) {
        if (row == queens.length) return true;
        for (int col = 0; col <= queens.length; col++) {
            if (blocked(queens, row, col)) continue;
            queens[row] = col;
            placed++;
            if (attempt(queens, row + 1)) return true;
        }
        return false;
    }

    static boolean blocked(int[] queens, int row, int col) {
        for (int up = 1; up <= row; up++) {
            int other = queens[row - up];
            if (other == col || other == col - up || other == col + up) return true;
        }
        return false;
    }

    static int solve(int n) {
        attempt(new int[n], 0);
        return placed;
    }
}
