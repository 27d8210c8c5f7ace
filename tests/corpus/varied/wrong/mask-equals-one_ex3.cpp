int placed;

bool go(int r, int n, long a, long b, long d) {
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        long x = 1L << c, y = 1L << (r + c), z = 1L << (r - c + n);
        if ((a & x) == 1 || (b & y) == 1 || (d & z) == 1) continue;
        placed++;
        if (go(r + 1, n, a | x, b | y, d | z)) return true;
    }
    return false;
}

int solve(int n) {
    go(0, n, 0, 0, 0);
    return placed;
}
