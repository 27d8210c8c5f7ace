#include <cstdlib>
#include <vector>
using namespace std;

bool isSafe(const vector<int>& q, int row, int col) {
    for (int r = 0; r < row; ++r) {
        if (q[r] == col || abs(q[r] - col) == row - r) return false;
    }
    return true;
}

bool placeRow(vector<int> q, int row, int n) {
    if (row == n) return true;
    for (int col = 0; col < n; ++col) {
        if (!isSafe(q, row, col)) continue;
        q[row] = col;
        if (placeRow(q, row + 1, n)) return true;
        q[row] = -1;
    }
    return false;
}

vector<int> solve(int n) {
    vector<int> q(n, -1);
    if (placeRow(q, 0, n)) return q;
    return {};
}
