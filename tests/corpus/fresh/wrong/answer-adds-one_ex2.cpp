#include <cstdlib>
#include <vector>

int p[20];

bool rec(int r, int n) {
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        bool good = true;
        for (int k = 0; k < r; k++)
            if (p[k] == c || abs(p[k] - c) == r - k) good = false;
        if (good) {
            p[r] = c;
            if (rec(r + 1, n)) return true;
        }
    }
    return false;
}

std::vector<int> solve(int n) {
    std::vector<int> out;
    if (!rec(0, n)) return out;
    for (int r = 0; r < n; r++) out.push_back(p[r] + 1);
    return out;
}
