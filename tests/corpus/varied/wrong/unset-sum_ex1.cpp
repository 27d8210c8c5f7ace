int n;
long long ways(int a, int b, int c) {
    if (b == (1 << n) - 1) return 1;
    long long sum;
    for (int i = 0; i < n; i++)
        if (!((a | b | c) >> i & 1)) sum += ways((a | 1 << i) << 1, b | 1 << i, (c | 1 << i) >> 1);
    return sum;
}
long long solve(int size) { n = size; return ways(0, 0, 0); }
