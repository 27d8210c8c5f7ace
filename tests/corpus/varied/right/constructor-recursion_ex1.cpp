#include <cstdlib>
struct Queen {
    const Queen* above;
    int col, ways = 0;
    Queen(const Queen* above, int col, int left, int n) : above(above), col(col) {
        if (left == 0) { ways = 1; return; }
        for (int c = 0; c < n; c++)
            if (allows(c, 1)) ways += Queen(this, c, left - 1, n).ways;
    }
    bool allows(int c, int gap) const {
        return !above || (c != col && std::abs(c - col) != gap && above->allows(c, gap + 1));
    }
};
int solve(int n) { return Queen(nullptr, -1, n, n).ways; }
