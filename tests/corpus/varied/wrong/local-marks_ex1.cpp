#include <vector>

int count(int r, int n) {
    if (r == n) return 1;
    std::vector<bool> col(n), up(2 * n), down(2 * n);
    int total = 0;
    for (int c = 0; c < n; c++) {
        if (col[c] || up[r + c] || down[r - c + n - 1]) continue;
        col[c] = up[r + c] = down[r - c + n - 1] = true;
        total += count(r + 1, n);
        col[c] = up[r + c] = down[r - c + n - 1] = false;
    }
    return total;
}

int solve(int n) { return count(0, n); }
