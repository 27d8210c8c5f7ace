#include <cstdlib>
#include <functional>
#include <vector>

int solve(int n) {
    std::vector<int> q(n);
    int total = 0;
    std::function<void(int)> go = [&go, &q, n, total](int row) mutable {
        if (row == n) { total++; return; }
        for (int c = 0; c < n; c++) {
            bool ok = true;
            for (int r = 0; r < row; r++) if (q[r] == c || std::abs(q[r] - c) == row - r) ok = false;
            if (ok) { q[row] = c; go(row + 1); }
        }
    };
    go(0);
    return total;
}
