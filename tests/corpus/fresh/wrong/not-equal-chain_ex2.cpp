#include <vector>

bool apart(int r1, int c1, int r2, int c2) {
    return c1 != c2 || r1 + c1 != r2 + c2 || r1 - c1 != r2 - c2;
}

bool add(std::vector<int>& cols, int n) {
    int row = cols.size();
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        bool ok = true;
        for (int r = 0; r < row; r++)
            if (!apart(r, cols[r], row, col)) ok = false;
        if (!ok) continue;
        cols.push_back(col);
        if (add(cols, n)) return true;
        cols.pop_back();
    }
    return false;
}

std::vector<int> solve(int n) {
    std::vector<int> cols;
    add(cols, n);
    return cols;
}
