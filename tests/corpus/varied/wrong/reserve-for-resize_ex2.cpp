#include <cstdlib>
#include <vector>

std::vector<int> rows;

bool fine(int r, int c) {
    for (int k = 0; k < r; k++)
        if (rows[k] == c || std::abs(rows[k] - c) == r - k) return false;
    return true;
}

bool put(int r, int n) {
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        if (fine(r, c)) {
            rows[r] = c;
            if (put(r + 1, n)) return true;
        }
    }
    return false;
}

std::vector<int> solve(int n) {
    rows.reserve(n);
    if (put(0, n)) return rows;
    return {};
}
