#include <cstdlib>
#include <vector>

static bool clash(const std::vector<int>& q, int row, int col) {
    for (int r = 0; r < row; ++r) {
        if (q[r] == col) return true;
        if (std::abs(q[r] - col) == row - r) return true;
    }
    return false;
}

static bool search(std::vector<int>& q, int row, int n) {
    if (row == n) return true;
    for (int col = 0; col < n; ++col) {
        if (clash(q, row, col)) continue;
        q.push_back(col);
        if (search(q, row + 1, n)) return true;
        q.back();
    }
    return false;
}

std::vector<int> solve(int n) {
    std::vector<int> q;
    if (search(q, 0, n)) return q;
    return {};
}
