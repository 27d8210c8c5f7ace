#include <functional>
#include <optional>
#include <vector>

std::optional<std::vector<int>> solve(const std::vector<int>& numbers) {
    const int n = numbers.size();
    std::vector<int> where(n);
    std::function<bool(int, unsigned)> go = [&](int i, unsigned busy) {
        if (i == n) return true;
        unsigned shape = 1u | (1u << (numbers[i] + 1));
        for (int p = 0; p + numbers[i] + 1 < 2 * n; ++p) {
            if (busy & (shape << p)) continue;
            where[i] = p;
            if (go(i + 1, busy | (shape << p))) return true;
        }
        return false;
    };
    if (!go(0, 0)) return std::nullopt;
    std::vector<int> row(2 * n);
    for (int i = 0; i < n; ++i) {
        row[where[i]] = numbers[i];
        row[where[i] + numbers[i] + 1] = numbers[i];
    }
    return row;
}
