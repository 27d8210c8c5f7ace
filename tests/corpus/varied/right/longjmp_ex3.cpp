#include <csetjmp>
static std::jmp_buf out;
static int placed;
static void go(unsigned all, unsigned c, unsigned l, unsigned r) {
    if (c == all) std::longjmp(out, 1);
    for (unsigned m = all & ~(c | l | r); m; m &= m - 1) {
        ++placed;
        go(all, c | (m & -m), (l | (m & -m)) << 1, (r | (m & -m)) >> 1);
    }
}
int solve(int n) {
    if (!setjmp(out)) go((1u << n) - 1, 0, 0, 0);
    return placed;
}
