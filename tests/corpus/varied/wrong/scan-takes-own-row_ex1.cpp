#include <cstdlib>

class Solution {
    int at[16];

    bool valid(int row) {
        for (int i = 0; i <= row; ++i)
            if (at[i] == at[row] || std::abs(at[i] - at[row]) == row - i) return false;
        return true;
    }

    int dfs(int row, int n) {
        if (row == n) return 1;
        int res = 0;
        for (at[row] = 0; at[row] < n; ++at[row])
            if (valid(row)) res += dfs(row + 1, n);
        return res;
    }

public:
    int totalNQueens(int n) { return dfs(0, n); }
};
