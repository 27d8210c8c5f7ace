class Solution {
    private int count;

    public int totalNQueens(int n) {
        place(0, n, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
        return count;
    }

    private void place(int r, int n, boolean[] v, boolean[] a, boolean[] b) {
        if (r == n) {
            count = count++;
            return;
        }
        for (int c = 0; c < n; c++) {
            if (v[c] || a[r + c] || b[r - c + n]) continue;
            v[c] = a[r + c] = b[r - c + n] = true;
            place(r + 1, n, v, a, b);
            v[c] = a[r + c] = b[r - c + n] = false;
        }
    }
}
