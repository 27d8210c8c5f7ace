#include <cstdlib>
int placed;
bool go(int* at, int row, int n) {
    if (row == n) return true;
    for (int c = 0; c < n; c++) {
        bool ok;
        if (row >= 0) ok = true;
        for (int r = 0; r < row; r++) if (at[r] == c || std::abs(at[r] - c) == row - r) ok = false;
        if (!ok) continue;
        at[row] = c;
        placed++;
        if (go(at, row + 1, n)) return true;
    }
    if (row >= 0) return false;
}
int solve(int n) {
    int at[n], spare;
    go(at, 0, n);
    return placed;
}
