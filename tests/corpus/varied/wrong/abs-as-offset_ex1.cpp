#include <cstdlib>
bool col[20], slash[40], back[40];
int found;

void go(int y, int n) {
    if (y == n) { found++; return; }
    for (int x = 0; x < n; x++) {
        int d = std::abs(y - x);
        if (col[x] || slash[x + y] || back[d]) continue;
        col[x] = slash[x + y] = back[d] = true;
        go(y + 1, n);
        col[x] = slash[x + y] = back[d] = false;
    }
}

int solve(int n) { go(0, n); return found; }
