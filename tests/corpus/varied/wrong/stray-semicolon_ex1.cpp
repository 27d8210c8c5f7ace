#include <cstdlib>
int q[16], cnt;
bool ok(int r, int c) {
    for (int i = 0; i < r; i++)
        if (q[i] == c || abs(q[i] - c) == r - i) return false;
    return true;
}
void go(int r, int n) {
    if (r == n) { cnt++; return; }
    for (int c = 0; c < n; c++) {
        if (ok(r, c));
        {
            q[r] = c;
            go(r + 1, n);
        }
    }
}
int solve(int n) { go(0, n); return cnt; }
