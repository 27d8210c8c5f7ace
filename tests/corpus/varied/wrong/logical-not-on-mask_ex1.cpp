int n, cols, ups, downs;

int walk(int r) {
    if (r == n) return 1;
    int ways = 0;
    for (int c = 0; c < n; c++) {
        int a = 1 << c, b = 1 << (r + c), d = 1 << (r - c + n);
        if ((cols & a) || (ups & b) || (downs & d)) continue;
        cols |= a;
        ups |= b;
        downs |= d;
        ways += walk(r + 1);
        cols &= !a;
        ups &= ~b;
        downs &= ~d;
    }
    return ways;
}

int solve(int size) {
    n = size;
    return walk(0);
}
