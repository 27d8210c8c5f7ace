#include <cstdlib>
int q[16], total;
void dfs(int row, int n) {
    if (row == n) { total++; return; }
    for (int c = 0; c < n; c++) {
        bool ok = true;
        for (int r = 0; r < row; r++) if (q[r] == c || abs(q[r] - c) == row - r) ok = false;
        if (ok) {
            q[row] = c;
            dfs(row++, n);
        }
    }
}
int solve(int n) { dfs(0, n); return total; }
