#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

void shade(Grid g, int r, int c, int d) {
    int n = g.size();
    for (int y = r + 1; y < n; y++) {
        int k = y - r;
        g[y][c] += d;
        if (c >= k) g[y][c - k] += d;
        if (c + k < n) g[y][c + k] += d;
    }
}

int go(Grid& g, int r) {
    int n = g.size(), total = 0;
    if (r == n) return 1;
    for (int c = 0; c < n; c++) {
        if (g[r][c]) continue;
        shade(g, r, c, 1);
        total += go(g, r + 1);
        shade(g, r, c, -1);
    }
    return total;
}

int solve(int n) {
    Grid g(n, vector<int>(n));
    return go(g, 0);
}
