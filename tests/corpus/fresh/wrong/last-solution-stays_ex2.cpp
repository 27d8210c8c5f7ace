#include <cstdlib>
#include <vector>

std::vector<int> current, best;

void explore(int n) {
    int r = current.size();
    if (r == n) {
        best = current;
        return;
    }
    for (int c = 0; c < n; c++) {
        bool bad = false;
        for (int i = 0; i < r; i++) bad |= current[i] == c || abs(current[i] - c) == r - i;
        if (bad) continue;
        current.push_back(c);
        explore(n);
        current.pop_back();
    }
}

std::vector<int> solve(int n) {
    explore(n);
    return best;
}
