class Solution {
    static int[] q;
    static int c, placed;

    static boolean open(int r, int x) {
        for (int i = 0; i < r; i++) {
            if (q[i] == x || Math.abs(q[i] - x) == r - i) return false;
        }
        return true;
    }

    static boolean fill(int r) {
        if (r == q.length) return true;
        for (c = 0; c < q.length; c++) {
            if (open(r, c)) {
                q[r] = c;
                placed++;
                if (fill(r + 1)) return true;
            }
        }
        return false;
    }

    static int solve(int n) {
        q = new int[n];
        fill(0);
        return placed;
    }
}
