int full;

int place(int cols, int left, int right) {
    if (cols == full) return 1;
    int count = 0;
    for (int open = full & ~(cols | left | right); open; open &= open - 1) {
        int bit = open & -open;
        count += place(cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return count;
}

int solve(int n) {
    full = (1 << (n + 1)) - 1;
    return place(0, 0, 0);
}
