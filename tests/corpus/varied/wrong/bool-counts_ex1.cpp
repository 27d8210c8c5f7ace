#include <cstdlib>
#include <vector>
using namespace std;

bool ways(vector<int>& q, int n) {
    int row = q.size();
    if (row == n) return 1;
    int total = 0;
    for (int col = 0; col < n; col++) {
        bool ok = true;
        for (int r = 0; r < row && ok; r++) ok = q[r] != col && abs(q[r] - col) != row - r;
        if (!ok) continue;
        q.push_back(col);
        total += ways(q, n);
        q.pop_back();
    }
    return total;
}

int solve(int n) {
    vector<int> q;
    return ways(q, n);
}
