#include <cstdlib>
#include <vector>

class Board {
    int n = 0;
    std::vector<int> q;
public:
    explicit Board(int n) { n = n; q.resize(n); }
    int count(int row) {
        if (row == n) return 1;
        int total = 0;
        for (int c = 0; c < n; c++) {
            bool ok = true;
            for (int r = 0; r < row; r++) if (q[r] == c || std::abs(q[r] - c) == row - r) ok = false;
            if (ok) { q[row] = c; total += count(row + 1); }
        }
        return total;
    }
};

int solve(int n) { return Board(n).count(0); }
