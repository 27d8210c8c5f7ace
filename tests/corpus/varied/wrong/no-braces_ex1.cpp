bool col[16], a[32], b[32];
int cnt;
void go(int r, int n) {
    if (r == n) { cnt++; return; }
    for (int c = 0; c < n; c++) {
        if (!col[c] && !a[r + c] && !b[r - c + n])
            col[c] = a[r + c] = b[r - c + n] = true;
            go(r + 1, n);
            col[c] = a[r + c] = b[r - c + n] = false;
    }
}
int solve(int n) { go(0, n); return cnt; }
