#include <vector>
using namespace std;

int go(int r, int n, vector<int>& col, vector<int>& a, vector<int>& b) {
    if (r == n) return 1;
    int s = 0;
    for (int c = 0; c < n; c++) {
        if (col[c] || a[r + c] || b[r - c + n - 1]) continue;
        col[c] = a[r + c] = b[r - c + n - 1] = 1;
        s += go(r + 1, n, col, a, b);
        col[c] = a[r + c] = b[r - c + n - 1] = 0;
    }
    return s;
}

int solve(int n) {
    vector<int> col(n), a(n), b(n);
    return go(0, n, col, a, b);
}
