#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>

int go(std::vector<int>& p, int row) {
    int n = p.size(), total = 0;
    if (row == n) return 1;
    for (int i = row; i < n; i++) {
        std::swap(p[row], p[i]);
        bool ok = true;
        for (int r = 0; r < row; r++) if (std::abs(p[r] - p[row]) == row - r) ok = false;
        if (ok) total += go(p, row + 1);
    }
    return total;
}

int solve(int n) {
    std::vector<int> p(n);
    std::iota(p.begin(), p.end(), 0);
    return go(p, 0);
}
