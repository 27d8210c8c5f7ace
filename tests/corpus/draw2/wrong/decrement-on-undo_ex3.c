#include <stdlib.h>

static int q[32];
static int moves;

static int ok(int r, int c) {
    for (int i = 0; i < r; i++)
        if (q[i] == c || abs(q[i] - c) == r - i)
            return 0;
    return 1;
}

static int bt(int r, int n) {
    if (r == n)
        return 1;
    for (int c = 0; c < n; c++) {
        if (!ok(r, c))
            continue;
        q[r] = c;
        moves++;
        if (bt(r + 1, n))
            return 1;
        q[r] = -1;
        moves--;
    }
    return 0;
}

int solve(int n) {
    moves = 0;
    bt(0, n);
    return moves;
}
