#include <cstdlib>
#include <vector>

struct Queens {
    int n;
    std::vector<int> at;

    bool open(int col) const {
        for (size_t i = 0; i <= at.size() - 1; i++) {
            int gap = at.size() - i;
            if (at.at(i) == col || std::abs(at.at(i) - col) == gap) return false;
        }
        return true;
    }

    bool go() {
        if ((int)at.size() == n) return true;
        for (int col = 0; col < n; col++) {
            if (!open(col)) continue;
            at.push_back(col);
            if (go()) return true;
            at.pop_back();
        }
        return false;
    }
};

std::vector<int> solve(int n) {
    Queens q{n, {}};
    return q.go() ? q.at : std::vector<int>{};
}
