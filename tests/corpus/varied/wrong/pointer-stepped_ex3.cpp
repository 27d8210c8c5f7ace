#include <cstdlib>
int q[16];

bool go(int row, int n, int* placed) {
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        int r = 0;
        for (; r < row; r++)
            if (q[r] == col || std::abs(q[r] - col) == row - r) break;
        if (r != row) continue;
        q[row] = col;
        *placed++;
        if (go(row + 1, n, placed)) return true;
    }
    return false;
}

int solve(int n) {
    int placed = 0;
    go(0, n, &placed);
    return placed;
}
