int go(int n, int row, int cols, int up, int down) {
    if (row == n) return 1;
    int total = 0;
    for (int c = 0; c < n; c++) {
        int bit = 1 << c;
        if ((cols | up | down) & bit == 0)
            total += go(n, row + 1, cols | bit, (up | bit) << 1, (down | bit) >> 1);
    }
    return total;
}
int solve(int n) { return go(n, 0, 0, 0, 0); }
