#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int best = 0;

    void dig(vector<vector<int>>& grid, int i, int j, int bag) {
        if (i < 0 || j < 0 || i >= (int)grid.size() || j >= (int)grid[0].size()) return;
        if (grid[i][j] == 0) return;

        bag += grid[i][j];
        best = max(best, bag);
        grid[i][j] = 0;
        int keep = grid[i][j];

        dig(grid, i + 1, j, bag);
        dig(grid, i - 1, j, bag);
        dig(grid, i, j + 1, bag);
        dig(grid, i, j - 1, bag);

        grid[i][j] = keep;
    }

    int getMaximumGold(vector<vector<int>>& grid) {
        for (int i = 0; i < (int)grid.size(); i++)
            for (int j = 0; j < (int)grid[0].size(); j++)
                dig(grid, i, j, 0);
        return best;
    }
};
