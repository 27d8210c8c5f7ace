#include <vector>

int placed;

bool tryRow(int r, int n, std::vector<int>& c, std::vector<int>& p, std::vector<int>& m) {
    if (r == n) return true;
    for (int k = 0; k < n; k++) {
        int plus = r + k;
        int minus = (r - k + n) % n;
        if (c[k] || p[plus] || m[minus]) continue;
        c[k] = p[plus] = m[minus] = 1;
        ++placed;
        if (tryRow(r + 1, n, c, p, m)) return true;
        c[k] = p[plus] = m[minus] = 0;
    }
    return false;
}

int solve(int n) {
    std::vector<int> c(n), p(2 * n), m(2 * n);
    tryRow(0, n, c, p, m);
    return placed;
}
