#include <cmath>
#include <vector>

class Counter {
public:
    int n;
    int placed = 0;
    std::vector<int> v;

    Counter(int size) : n(size), v(size, -1) {}

    bool run(int depth) {
        if (depth == n) return true;
        bool safe = true;
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < depth; y++) {
                if (v[y] == x || std::abs(v[y] - x) == depth - y) {
                    safe = false;
                }
            }
            if (safe) {
                v[depth] = x;
                placed++;
                if (run(depth + 1)) return true;
                v[depth] = -1;
            }
        }
        return false;
    }
};

int solve(int n) {
    Counter c(n);
    c.run(0);
    return c.placed;
}
