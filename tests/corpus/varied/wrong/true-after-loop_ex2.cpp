#include <cstdlib>
#include <vector>
std::vector<int> row;

bool fits(int r, int c) {
    for (int i = 0; i < r; i++)
        if (row[i] == c || std::abs(row[i] - c) == r - i) return false;
    return true;
}

bool fill(int r, int n) {
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        if (fits(r, c)) {
            row[r] = c;
            if (fill(r + 1, n)) return true;
        }
    }
    return true;
}

std::vector<int> solve(int n) {
    row.resize(n);
    return fill(0, n) ? row : std::vector<int>();
}
