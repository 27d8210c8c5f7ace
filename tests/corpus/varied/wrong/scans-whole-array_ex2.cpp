#include <cstdlib>
#include <vector>
using std::vector;

bool conflict(const vector<int>& pos, int row, int col) {
    for (int r = 0; r < (int)pos.size(); r++) {
        if (r == row || pos[r] < 0) continue;
        if (pos[r] == col || abs(pos[r] - col) == abs(r - row)) return true;
    }
    return false;
}

bool next(vector<int>& pos, int row) {
    int n = pos.size();
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        if (conflict(pos, row, col)) continue;
        pos[row] = col;
        if (next(pos, row + 1)) return true;
    }
    return false;
}

vector<int> solve(int n) {
    vector<int> pos(n, -1);
    return next(pos, 0) ? pos : vector<int>();
}
