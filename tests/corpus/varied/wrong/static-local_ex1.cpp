#include <cstdlib>
int at[16];

int count(int row, int n) {
    if (row == n) return 1;
    static int total = 0;
    for (int col = 0; col < n; col++) {
        bool safe = true;
        for (int r = 0; r < row; r++)
            if (at[r] == col || std::abs(at[r] - col) == row - r) safe = false;
        if (!safe) continue;
        at[row] = col;
        total += count(row + 1, n);
    }
    return total;
}

int solve(int n) { return count(0, n); }
