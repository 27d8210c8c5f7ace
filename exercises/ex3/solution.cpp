#include <vector>

#include "grader.h"

std::vector<bool> cols, d1, d2;
int placements = 0;

bool fill(int row, int n) {
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        if (cols[col] || d1[row - col + n] || d2[row + col]) continue;
        cols[col] = d1[row - col + n] = d2[row + col] = true;
        placements++;
        grader::place(row, col);
        if (fill(row + 1, n)) return true;
        cols[col] = d1[row - col + n] = d2[row + col] = false;
        grader::remove(row, col);
    }
    return false;
}

int solve(int n) {
    cols.resize(n);
    d1.resize(2 * n);
    d2.resize(2 * n);
    fill(0, n);
    return placements;
}
