#include <vector>
using namespace std;
int go(int r, int n, vector<bool>& col, vector<bool>& a, vector<bool>& b) {
    if (r == n) return 1;
    int t = 0;
    for (int c = 0; c < n; c++) {
        if (col[c] || a[r + c] || b[r - c]) continue;
        col[c] = a[r + c] = b[r - c] = true;
        t += go(r + 1, n, col, a, b);
        col[c] = a[r + c] = b[r - c] = false;
    }
    return t;
}
int solve(int n) {
    vector<bool> col(n), a(2 * n), b(2 * n);
    return go(0, n, col, a, b);
}
