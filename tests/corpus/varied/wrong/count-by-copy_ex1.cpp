#include <cstdlib>
#include <vector>

class Solution {
    void fill(std::vector<int>& q, int r, int found) {
        int n = q.size();
        if (r == n) {
            ++found;
            return;
        }
        for (int c = 0; c < n; ++c) {
            int i = 0;
            for (; i < r; ++i)
                if (q[i] == c || std::abs(q[i] - c) == r - i) break;
            if (i == r) {
                q[r] = c;
                fill(q, r + 1, found);
            }
        }
    }

public:
    int totalNQueens(int n) {
        std::vector<int> q(n);
        int found = 0;
        fill(q, 0, found);
        return found;
    }
};
