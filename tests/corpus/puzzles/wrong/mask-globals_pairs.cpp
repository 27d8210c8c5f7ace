#include <optional>
#include <vector>

static std::vector<int> a;
static int cells[32];
static int n;

static bool rec(int i, int mask) {
    if (i == n) return true;
    int d = a[i] + 1;
    for (int p = 0; p + d < 2 * n - 1; p++) {
        int bits = (1 << p) | (1 << (p + d));
        if (mask & bits) continue;
        cells[p] = cells[p + d] = a[i];
        if (rec(i + 1, mask | bits)) return true;
    }
    return false;
}

std::optional<std::vector<int>> solve(const std::vector<int>& numbers) {
    a = numbers;
    n = a.size();
    if (!rec(0, 0)) return std::nullopt;
    return std::vector<int>(cells, cells + 2 * n);
}
