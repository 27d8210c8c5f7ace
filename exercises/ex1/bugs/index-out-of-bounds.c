#include <stdbool.h>

#include "grader.h"

bool cols[32], d1[64], d2[64];

int count(int row, int n) {
    if (row == n) return 1;
    int total = 0;
    for (int col = 0; col < n; col++) {
        if (cols[col] || d1[row - col] || d2[row + col]) continue;
        cols[col] = d1[row - col] = d2[row + col] = true;
        grader_place(row, col);
        total += count(row + 1, n);
        cols[col] = d1[row - col] = d2[row + col] = false;
        grader_remove(row, col);
    }
    return total;
}

int solve(int n) {
    return count(0, n);
}
