#include <cmath>
#include <vector>

bool isSafe(const std::vector<int>& cols, int row, int col) {
    for (int prev = row - 1; prev >= 0; --prev) {
        int gap = row - prev;
        if (cols[prev] == col || cols[prev] == col - gap || cols[prev] == col + gap) {
            return false;
        }
    }
    return true;
}

bool fillRow(std::vector<int> cols, int row, int n) {
    if (row == n) {
        return true;
    }
    for (int col = 0; col < n; ++col) {
        if (isSafe(cols, row, col)) {
            cols[row] = col;
            if (fillRow(cols, row + 1, n)) {
                return true;
            }
        }
    }
    return false;
}

std::vector<int> solve(int n) {
    std::vector<int> cols(n, 0);
    if (!fillRow(cols, 0, n)) {
        return {};
    }
    return cols;
}
