#include <cstdlib>
#include <vector>
std::vector<int> q;

bool go(int n) {
    int row = q.size();
    if (row == n) return true;
    bool safe = true;
    for (int col = 0; col < n; col++) {
        for (int r = 0; r < row; r++)
            if (q[r] == col || std::abs(q[r] - col) == row - r) safe = false;
        if (safe) {
            q.push_back(col);
            if (go(n)) return true;
            q.pop_back();
        }
    }
    return false;
}

std::vector<int> solve(int n) {
    go(n);
    return q;
}
