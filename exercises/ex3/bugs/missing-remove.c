#include <stdbool.h>

#include "grader.h"

bool cols[32], d1[64], d2[64];
int placements = 0;

bool fill(int row, int n) {
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        if (cols[col] || d1[row - col + n] || d2[row + col]) continue;
        cols[col] = d1[row - col + n] = d2[row + col] = true;
        placements++;
        grader_place(row, col);
        if (fill(row + 1, n)) return true;
    }
    return false;
}

int solve(int n) {
    fill(0, n);
    return placements;
}
