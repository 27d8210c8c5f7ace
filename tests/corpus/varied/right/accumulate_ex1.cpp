#include <algorithm>
#include <numeric>
#include <vector>
using Board = std::vector<int>;
std::vector<Board> successors(const Board& b, int n) {
    std::vector<Board> all;
    for (int c = 0; c < n; c++) {
        int d = b.size() + 1;
        if (std::none_of(b.begin(), b.end(), [&](int q) { --d; return q == c || q == c + d || q == c - d; })) {
            all.push_back(b);
            all.back().push_back(c);
        }
    }
    return all;
}
int ways(const Board& b, int n) {
    if ((int)b.size() == n) return 1;
    auto next = successors(b, n);
    return std::accumulate(next.begin(), next.end(), 0, [n](int sum, const Board& x) { return sum + ways(x, n); });
}
int solve(int n) { return ways({}, n); }
