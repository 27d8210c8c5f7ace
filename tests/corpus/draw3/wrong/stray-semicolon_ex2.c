#include <stdio.h>
#include <stdlib.h>
#define MAX 16

static int cols[MAX];

static int promising(int level, int c) {
    for (int i = 0; i < level; i++) {
        if (cols[i] == c || abs(cols[i] - c) == level - i) return 0;
    }
    return 1;
}

static int queens(int level, int n) {
    if (level == n) return 1;
    for (int c = 0; c < n; c++) {
        if (!promising(level, c)) continue;
        cols[level] = c;
        if (queens(level + 1, n));
            return 1;
    }
    return 0;
}

int *solve(int n) {
    if (queens(0, n)) return cols;
    return NULL;
}
