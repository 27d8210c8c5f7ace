#include <vector>

struct Board {
    int n, moves = 0;
    bool a[32] = {}, b[32] = {}, c[32] = {};

    bool go(int y) {
        if (y == n) return true;
        for (int x = 0; x < n; x++) {
            if (a[x] || b[x + y] || c[x - y + n]) continue;
            a[x] = b[x + y] = c[x - y + n] = true;
            moves++;
            if (go(y + 1)) return true;
            a[x] = b[x + y] = c[x - y + n] = false;
            break;
        }
        return false;
    }
};

int solve(int n) {
    Board board{n};
    board.go(0);
    return board.moves;
}
