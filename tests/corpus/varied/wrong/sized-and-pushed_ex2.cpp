#include <cstdlib>
#include <vector>
using namespace std;

bool go(vector<int>& q, int row, int n) {
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        bool ok = true;
        for (int r = 0; r < row; r++)
            if (q[r] == col || abs(q[r] - col) == row - r) ok = false;
        if (!ok) continue;
        q.push_back(col);
        if (go(q, row + 1, n)) return true;
        q.pop_back();
    }
    return false;
}

vector<int> solve(int n) {
    vector<int> q(n);
    if (!go(q, 0, n)) q.clear();
    return q;
}
