#include <bitset>
#include <iostream>

class Solver {
    std::bitset<96> lanes;
    int n, placed = 0;
    struct Hold {
        std::bitset<96>& all;
        std::bitset<96> mine;
        Hold(std::bitset<96>& all, std::bitset<96> mine) : all(all), mine(mine) { all |= mine; }
        ~Hold() { all ^= mine; }
    };
    bool row(int r);
public:
    explicit Solver(int n) : n(n) {}
    int run() { row(0); return placed; }
};

bool Solver::row(int r) {
    if (r == n) return true;
    for (int c{}; c != n; ++c) {
        auto need = std::bitset<96>{}.set(c).set(16 + r + c).set(72 + r - c);
        if ((need & lanes).any()) continue;
        Hold hold{lanes, need};
        ++placed;
        if (row(r + 1)) return true;
    }
    return false;
}

int main() { int n; std::cin >> n; std::cout << Solver(n).run() << std::endl; }
