#include <cstdlib>

static int col[16];
static int steps;

static bool promising(int i) {
    int k = 1;
    while (k < i) {
        if (col[i] == col[k] || abs(col[i] - col[k]) == i - k) return false;
        k++;
    }
    return true;
}

static bool queens(int i, int n) {
    if (i == n) return true;
    for (int j = 0; j < n; j++) {
        col[i] = j;
        if (!promising(i)) continue;
        steps++;
        if (queens(i + 1, n)) return true;
    }
    return false;
}

int solve(int n) {
    queens(0, n);
    return steps;
}
