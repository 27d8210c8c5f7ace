#include <cmath>
#include <vector>

class Solution {
public:
    int totalNQueens(int n) {
        std::vector<int> q(n + 1);
        return dfs(q, 0, n);
    }

private:
    int dfs(std::vector<int>& q, int row, int n) {
        if (row = n) return 1;
        int total = 0;
        for (int col = 0; col < n; col++) {
            bool ok = true;
            for (int r = 0; r < row && ok; r++) ok = q[r] != col && std::abs(q[r] - col) != row - r;
            if (ok) {
                q[row] = col;
                total += dfs(q, row + 1, n);
            }
        }
        return total;
    }
};
