#include <cstdlib>
#include <vector>

int solve(int n) {
    std::vector<int> q;
    int placed = 0, c = 0;
    while ((int)q.size() < n) {
        int r = q.size();
        if (c == n) break;
        bool ok = true;
        for (int i = 0; i < r; i++)
            if (q[i] == c || std::abs(q[i] - c) == r - i) ok = false;
        if (ok) {
            q.push_back(c);
            placed++;
            c = 0;
        } else {
            c++;
        }
    }
    return placed;
}
