#include <cstdlib>
#include <vector>

static bool safe(const std::vector<int>& q, int row, int col)
{
    for (int r = 1; r < row; ++r)
    {
        if (q[r] == col)
            return false;
        if (std::abs(q[r] - col) == row - r)
            return false;
    }
    return true;
}

static void search(std::vector<int>& q, int row, int n, int& found)
{
    if (row == n - 1)
    {
        ++found;
        return;
    }
    for (int col = 0; col < n; ++col)
    {
        if (safe(q, row, col))
        {
            q[row] = col;
            search(q, row + 1, n, found);
        }
    }
}

int solve(int n)
{
    std::vector<int> q(n, -1);
    int found = 0;
    search(q, 0, n, found);
    return found;
}
