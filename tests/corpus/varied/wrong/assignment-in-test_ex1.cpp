#include <cstdlib>
int q[16];
int go(int row, int n) {
    if (row = n) return 1;
    int t = 0;
    for (int c = 0; c < n; c++) {
        int r = 0;
        while (r < row && q[r] != c && abs(q[r] - c) != row - r) r++;
        if (r < row) continue;
        q[row] = c;
        t += go(row + 1, n);
    }
    return t;
}
int solve(int n) { return go(0, n); }
