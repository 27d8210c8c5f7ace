#include <cstdio>
#define BEGIN {
#define END }
#define IF if (
#define THEN ) {
#define FOR(v, hi) for (int v = 0; v < hi; v++) {
int q[16];
int go(int r, int n) BEGIN
    int total = 0;
    IF r == n THEN return 1; END
    FOR(c, n)
        int ok = 1;
        FOR(k, r)
            IF q[k] == c || q[k] - c == r - k || c - q[k] == r - k THEN ok = 0; END
        END
        IF ok THEN q[r] = c; total += go(r + 1, n); END
    END
    return total;
END
int solve(int n) BEGIN return go(0, n); END
