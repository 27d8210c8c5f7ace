int full;

int go(int cols, int left, int right) {
    if (cols == full) return 1;
    int total = 0;
    for (int open = full & ~(cols | left | right); open; open &= open - 1) {
        int bit = open & -open;
        total += go(cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

int solve(int n) {
    full = (2 ^ n) - 1;
    return go(0, 0, 0);
}
