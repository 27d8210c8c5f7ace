#include <cstdlib>
#include <vector>

bool safe(const std::vector<int>& q, int r, int c) {
    for (int i = 0; i < r; ++i) {
        if (q[i] == c) return false;
        if (abs(q[i] - c == r - i)) return false;
    }
    return true;
}

int count(std::vector<int>& q, int r, int n) {
    if (r == n) return 1;
    int s = 0;
    for (int c = 0; c < n; ++c) {
        if (!safe(q, r, c)) continue;
        q[r] = c;
        s += count(q, r + 1, n);
    }
    return s;
}

int solve(int n) {
    std::vector<int> q(n);
    return count(q, 0, n);
}
