#include <cstdlib>

int pos[16], counter;

bool row(int r, int n) {
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        bool hit = false;
        for (int i = 0; i < r && !hit; i++) hit = pos[i] == c || std::abs(pos[i] - c) == r - i;
        if (hit) continue;
        pos[r] = c;
        if (row(r + 1, n)) return true;
    }
    counter++;
    return false;
}

int solve(int n) {
    row(0, n);
    return counter;
}
