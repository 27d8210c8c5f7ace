#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

enum class Outcome { Solved, Stuck };

Outcome extend(std::array<int, 16>& q, int depth, int n, int* steps) noexcept {
    if (depth == n) return Outcome::Solved;
    std::vector<int> cand(n);
    std::iota(cand.begin(), cand.end(), 0);
    for (int r = 0; r < depth; ++r)
        for (int hit : {q[r] - (depth - r), q[r], q[r] + (depth - r)})
            cand.erase(std::remove(cand.begin(), cand.end(), hit), cand.end());
    for (std::size_t i = 0; i < cand.size(); ++i) {
        q.at(depth) = cand[i];
        ++*steps;
        switch (extend(q, depth + 1, n, steps)) {
            case Outcome::Solved: return Outcome::Solved;
            case Outcome::Stuck: break;
        }
    }
    return Outcome::Stuck;
}

int solve(int n) {
    std::array<int, 16> q{};
    int steps = 0;
    extend(q, 0, n, &steps);
    return steps;
}
