int n;
int a[20], b[40], d[40];

int go(int r) {
    if (r == n) return 1;
    int t = 0;
    for (int c = 0; c < n; c++) {
        if (a[c] == b[r + c] == d[r - c + n] == 0) {
            a[c] = b[r + c] = d[r - c + n] = 1;
            t += go(r + 1);
            a[c] = b[r + c] = d[r - c + n] = 0;
        }
    }
    return t;
}

int solve(int size) { n = size; return go(0); }
