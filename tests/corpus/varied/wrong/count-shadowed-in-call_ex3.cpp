#include <cstdlib>

int placed, q[16];

bool go(int r, int n) {
    if (r == n) return true;
    int placed = 0;
    for (int c = 0; c < n; c++) {
        int i = 0;
        while (i < r && q[i] != c && std::abs(q[i] - c) != r - i) i++;
        if (i != r) continue;
        q[r] = c;
        placed++;
        if (go(r + 1, n)) return true;
    }
    return false;
}

int solve(int n) {
    go(0, n);
    return placed;
}
