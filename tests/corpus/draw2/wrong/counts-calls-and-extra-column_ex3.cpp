#include <cstdlib>
#include <iostream>
#include <vector>

class Queens {
public:
    explicit Queens(int size) : n(size) {}

    int run() {
        step();
        return placed;
    }

private:
    int n;
    int placed = 0;
    std::vector<int> cols;

    bool canPlace(int c) const {
        int r = cols.size();
        for (int i = 0; i < r; i++) {
            if (cols[i] == c || std::abs(cols[i] - c) == r - i) return false;
        }
        return true;
    }

    bool step() {
        placed++;
        if ((int)cols.size() == n) return true;
        for (int c = 0; c <= n; c++) {
            if (!canPlace(c)) continue;
            cols.push_back(c);
            if (step()) return true;
            cols.pop_back();
        }
        return false;
    }
};

int main() {
    int n;
    std::cin >> n;
    std::cout << Queens(n).run() << std::endl;
    return 0;
}
