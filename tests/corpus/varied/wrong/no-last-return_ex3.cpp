int n, moves, q[16];
bool ok(int r, int c) {
    for (int i = 0; i < r; i++)
        if (q[i] == c || q[i] - c == r - i || c - q[i] == r - i) return false;
}
bool go(int r) {
    if (r == n) return true;
    for (int c = 0; c < n; c++)
        if (ok(r, c)) { q[r] = c; moves++; if (go(r + 1)) return true; }
    return false;
}
int solve(int size) { n = size; go(0); return moves; }
