#include <vector>
#include <cstdlib>
struct Counter {
    int n;
    std::vector<int> q;
    long operator()(int row) {
        if (row == n) return 1;
        long total = 0;
        for (int c = 0; c < n; ++c) {
            int r = 0;
            while (r < row && q[r] != c && std::abs(q[r] - c) != row - r) ++r;
            if (r < row) continue;
            q[row] = c;
            total += (*this)(row + 1);
        }
        return total;
    }
};
long solve(int n) { return Counter{n, std::vector<int>(n)}(0); }
