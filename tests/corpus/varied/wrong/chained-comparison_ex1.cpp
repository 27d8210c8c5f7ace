#include <vector>
using namespace std;
vector<vector<int>> hit;

void shade(int r, int c, int n, int d) {
    for (int y = r + 1; y < n; y++) {
        for (int x : {c - (y - r), c, c + (y - r)}) {
            if (0 <= x < n) hit[y][x] += d;
        }
    }
}

int go(int r, int n) {
    if (r == n) return 1;
    int sum = 0;
    for (int c = 0; c < n; c++) {
        if (hit[r][c]) continue;
        shade(r, c, n, 1);
        sum += go(r + 1, n);
        shade(r, c, n, -1);
    }
    return sum;
}

int solve(int n) {
    hit.assign(n, vector<int>(n));
    return go(0, n);
}
