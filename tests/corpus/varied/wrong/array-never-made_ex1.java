class Solution {
    static int[] board;

    static boolean attacks(int r, int c) {
        for (int i = 0; i < r; i++) {
            if (board[i] == c || Math.abs(board[i] - c) == r - i) return true;
        }
        return false;
    }

    static int from(int r, int n) {
        if (r == n) return 1;
        int ways = 0;
        for (int c = 0; c < n; c++) {
            if (attacks(r, c)) continue;
            board[r] = c;
            ways += from(r + 1, n);
        }
        return ways;
    }

    static int solve(int n) {
        return from(0, n);
    }
}
