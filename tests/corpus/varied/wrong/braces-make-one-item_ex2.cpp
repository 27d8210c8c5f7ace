#include <cstdlib>
#include <vector>

bool go(std::vector<int>& q, int row, int n) {
    if (row == n) return true;
    for (int c = 0; c < n; c++) {
        int r = 0;
        while (r < row && q[r] != c && std::abs(q[r] - c) != row - r) r++;
        if (r < row) continue;
        q[row] = c;
        if (go(q, row + 1, n)) return true;
    }
    return false;
}

std::vector<int> solve(int n) {
    std::vector<int> q{n};
    if (!go(q, 0, n)) q.clear();
    return q;
}
