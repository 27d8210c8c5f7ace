#include <vector>

std::vector<bool> cols, d1, d2;

int count(int row, int n) {
    if (row == n) return 1;
    int total = 0;
    for (int col = 0; col < n; col++) {
        if (cols[col] || d1[row - col + n] || d2[row + col]) continue;
        cols[col] = d1[row - col + n] = d2[row + col] = true;
        total += count(row + 1, n);
        cols[col] = d1[row - col + n] = d2[row + col] = false;
    }
    return total;
}

int solve(int n) {
    cols.resize(n);
    d1.resize(2 * n);
    d2.resize(n);
    return count(0, n);
}
