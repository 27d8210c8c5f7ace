#include <iostream>
using namespace std;

// 비트마스크 풀이
class Solution {
public:
    int solve(int n) {
        size = n;
        steps = 0;
        dfs(0, 0, 0, 0);
        return steps;
    }

private:
    int size;
    int steps;

    bool dfs(int row, int col, int ld, int rd) {
        steps++;
        if (row == size) return true;
        for (int i = 0; i < size; i++) {
            int bit = 1 << i;
            if ((col | ld | rd) & bit) continue;
            if (dfs(row + 1, col | bit, (ld | bit) << 1, (rd | bit) << 1))
                return true;
        }
        return false;
    }
};
