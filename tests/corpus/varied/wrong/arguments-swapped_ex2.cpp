#include <cstdlib>
#include <vector>

static int at[16];

static bool canPlace(int row, int col) {
    for (int r = 0; r < row; r++)
        if (at[r] == col || std::abs(at[r] - col) == row - r) return false;
    return true;
}

static bool fill(int y, int n) {
    if (y == n) return true;
    for (int x = 0; x < n; x++) {
        if (!canPlace(x, y)) continue;
        at[y] = x;
        if (fill(y + 1, n)) return true;
    }
    return false;
}

std::vector<int> solve(int n) {
    return fill(0, n) ? std::vector<int>(at, at + n) : std::vector<int>();
}
