class Solution {
public:
    int totalNQueens(int n) {
        vector<int> at;
        auto go = [&](auto&& self, int y) -> int {
            if (y == n) return 1;
            int total = 0;
            for (int x = 0; x < n; ++x) {
                bool free = true;
                for (int k = 0; k < y; ++k) free &= at[k] != x && abs(at[k] - x) != y - k;
                if (!free) continue;
                at.push_back(x);
                total += self(self, y + 1);
                at.pop_back();
            }
            return total;
        };
        return go(go, 0);
    }
};
