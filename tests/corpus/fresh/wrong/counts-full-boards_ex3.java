class Solution {
    static long count;

    static boolean go(int r, int n, long cols, long up, long down) {
        if (r == n) {
            count++;
            return true;
        }
        for (int c = 0; c < n; c++) {
            long a = 1L << c, b = 1L << (r + c), d = 1L << (r - c + n);
            if ((cols & a) != 0 || (up & b) != 0 || (down & d) != 0) continue;
            if (go(r + 1, n, cols | a, up | b, down | d)) return true;
        }
        return false;
    }

    static long solve(int n) {
        go(0, n, 0, 0, 0);
        return count;
    }
}
