#include <cstdlib>
int n, q[12];
bool used[12];
int go(int r) {
    if (r == n) {
        for (int a = 0; a < n; a++)
            for (int b = 0; b < a; b++)
                if (std::abs(q[a] - q[b]) == a - b) return 0;
        return 1;
    }
    int s = 0;
    for (int c = 0; c < n; c++)
        if (!used[c]) { used[c] = true; q[r] = c; s += go(r + 1); used[c] = false; }
    return s;
}
int solve(int size) { n = size; return go(0); }
