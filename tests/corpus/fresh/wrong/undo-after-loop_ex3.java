class Solution {
    static boolean[] v, a, b;
    static int moves;

    static boolean put(int r, int n) {
        if (r == n) return true;
        int last = -1;
        for (int c = 0; c < n; c++) {
            if (v[c] || a[r + c] || b[n + r - c]) continue;
            v[c] = a[r + c] = b[n + r - c] = true;
            last = c;
            moves++;
            if (put(r + 1, n)) return true;
        }
        if (last >= 0) v[last] = a[r + last] = b[n + r - last] = false;
        return false;
    }

    static int solve(int n) {
        v = new boolean[n];
        a = new boolean[2 * n];
        b = new boolean[2 * n];
        put(0, n);
        return moves;
    }
}
