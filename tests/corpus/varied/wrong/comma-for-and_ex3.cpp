bool v[32], l[64], r[64];
int steps = 0;

bool place(int y, int n) {
    if (y == n) return true;
    for (int x = 0; x < n; x++) {
        if (!v[x], !l[x + y], !r[x - y + n]) {
            v[x] = l[x + y] = r[x - y + n] = true;
            steps++;
            if (place(y + 1, n)) return true;
            v[x] = l[x + y] = r[x - y + n] = false;
        }
    }
    return false;
}

int solve(int n) {
    place(0, n);
    return steps;
}
