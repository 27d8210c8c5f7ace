#include <cstdlib>
#include <functional>
#include <vector>

std::vector<int> solve(int n) {
    std::vector<int> cur, best;
    std::function<void()> dfs = [&]() {
        int row = cur.size();
        if (row == n) {
            best = cur;
            return;
        }
        for (int c = 0; c < n; c++) {
            bool ok = true;
            for (int r = 0; r < row; r++)
                ok = ok && cur[r] != c && std::abs(cur[r] - c) != row - r;
            if (!ok) continue;
            cur.push_back(c);
            dfs();
            cur.pop_back();
        }
    };
    dfs();
    return best;
}
