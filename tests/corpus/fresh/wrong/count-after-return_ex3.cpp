#include <cstdlib>
#include <vector>

bool solveFrom(std::vector<int>& q, int n, int& placed) {
    int r = q.size();
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        int i = 0;
        while (i < r && q[i] != c && std::abs(q[i] - c) != r - i) i++;
        if (i < r) continue;
        q.push_back(c);
        if (solveFrom(q, n, placed)) return true;
        placed++;
        q.pop_back();
    }
    return false;
}

int solve(int n) {
    std::vector<int> q;
    int placed = 0;
    solveFrom(q, n, placed);
    return placed;
}
