#include <cstdlib>
#include <vector>

bool search(std::vector<int>& q, int r) {
    int n = q.size();
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        bool safe = true;
        for (int i = 0; i < r; i++) {
            if (q[i] == c || std::abs(q[i] - c) == r - i)
                safe = false;
            else
                safe = true;
        }
        if (safe) {
            q[r] = c;
            if (search(q, r + 1)) return true;
        }
    }
    return false;
}

std::vector<int> solve(int n) {
    std::vector<int> q(n);
    if (!search(q, 0)) q.clear();
    return q;
}
