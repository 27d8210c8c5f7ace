#include <optional>
#include <vector>
using Row = std::vector<int>;

static auto peaceful(const Row& r) -> bool {
    for (auto it = r.rbegin() + 1; it != r.rend(); ++it) {
        auto d = it - r.rbegin();
        if (*it == r.back() || *it + d == r.back() || *it - d == r.back()) return false;
    }
    return true;
}

static std::optional<Row> complete(Row r, int n) {
    if (static_cast<int>(r.size()) == n) return r;
    for (r.push_back(0); r.back() < n; ++r.back())
        if (peaceful(r))
            if (auto done = complete(r, n); done) return done;
    return std::nullopt;
}

Row solve(int n) { return complete({}, n).value_or(Row{}); }
