#include <cstdlib>
namespace chess::queens {
    int at[16];
    [[nodiscard]] auto count(int row, int n) noexcept -> int;
}
auto chess::queens::count(int row, int n) noexcept -> int {
    if (row == n) return 1;
    int total = 0;
    for (int c = 0; c < n; c++) {
        bool ok = true;
        for (int r = 0; r < row; r++) ok = ok && at[r] != c && std::abs(at[r] - c) != row - r;
        if (ok) at[row] = c, total += ::chess::queens::count(row + 1, n);
    }
    return total;
}
extern "C" auto solve(int n) -> int { return chess::queens::count(0, n); }
