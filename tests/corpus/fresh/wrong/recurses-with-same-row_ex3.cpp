#include <cstdlib>

int a[32], moves;

bool fine(int r, int c) {
    for (int i = 0; i < r; i++)
        if (a[i] == c || abs(a[i] - c) == r - i) return false;
    return true;
}

bool tryRow(int r, int n) {
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        if (fine(r, c)) {
            a[r] = c;
            moves++;
            if (tryRow(r++, n)) return true;
        }
    }
    return false;
}

int solve(int n) {
    tryRow(0, n);
    return moves;
}
