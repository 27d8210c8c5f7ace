#include <bits/stdc++.h>
using namespace std;

struct Square {
    vector<vector<int>> g;
    vector<int> row, col;

    bool fill(int r, int c) {
        int n = g.size();
        if (c == n) r++, c = 0;
        if (r == n) return true;
        if (g[r][c]) return fill(r, c + 1);
        for (int free = ((1 << n) - 1) & ~(row[r] | col[c]); free; free &= free - 1) {
            int bit = free & -free;
            g[r][c] = __builtin_ctz(bit) + 1;
            row[r] ^= bit, col[c] ^= bit;
            if (fill(r, c + 1)) return true;
            row[r] ^= bit, col[c] ^= bit;
        }
        g[r][c] = 0;
        return false;
    }
};

optional<vector<vector<int>>> solve(vector<vector<int>> grid) {
    int n = grid.size();
    Square s{grid, vector<int>(n), vector<int>(n)};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (grid[r][c]) s.row[r] |= 1 << (grid[r][c] - 1), s.col[c] |= 1 << (grid[r][c] - 1);
    if (s.fill(0, 0)) return s.g;
    return nullopt;
}
