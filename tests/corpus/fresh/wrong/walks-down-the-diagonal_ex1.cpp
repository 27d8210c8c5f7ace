#include <vector>
using Grid = std::vector<std::vector<int>>;

bool safe(Grid& g, int row, int col) {
    int n = g.size();
    for (int i = 0; i < row; i++)
        if (g[i][col]) return false;
    for (int i = row, j = col; i >= 0 && j >= 0; i--, j--)
        if (g[i][j]) return false;
    for (int i = row, j = col; i < n && j < n; i++, j++)
        if (g[i][j]) return false;
    return true;
}

int count(Grid& g, int row) {
    int n = g.size(), total = 0;
    if (row == n) return 1;
    for (int col = 0; col < n; col++) {
        if (!safe(g, row, col)) continue;
        g[row][col] = 1;
        total += count(g, row + 1);
        g[row][col] = 0;
    }
    return total;
}

int solve(int n) {
    Grid g(n, std::vector<int>(n, 0));
    return count(g, 0);
}
