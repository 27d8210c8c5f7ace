#include <vector>
using namespace std;

void paint(vector<vector<int>>& danger, int n, int r, int c, int v) {
    for (int k = 1; r + k < n; k++) {
        danger[r + k][c] = v;
        if (c - k >= 0) danger[r + k][c - k] = v;
        if (c + k < n) danger[r + k][c + k] = v;
    }
}

int go(vector<vector<int>>& danger, int n, int r) {
    if (r == n) return 1;
    int ways = 0;
    for (int c = 0; c < n; c++) {
        if (danger[r][c] != 0) continue;
        paint(danger, n, r, c, 1);
        ways += go(danger, n, r + 1);
        paint(danger, n, r, c, 0);
    }
    return ways;
}

int solve(int n) {
    vector<vector<int>> danger(n, vector<int>(n, 0));
    return go(danger, n, 0);
}
