#include <stdbool.h>
#include <stddef.h>

#include "grader.h"

bool cols[32], d1[64], d2[64];
int board[32];

bool fill(int row, int n) {
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        if (cols[col] || d1[row - col + n]) continue;
        cols[col] = d1[row - col + n] = d2[row + col] = true;
        board[row] = col;
        grader_place(row, col);
        if (fill(row + 1, n)) return true;
        cols[col] = d1[row - col + n] = d2[row + col] = false;
        grader_remove(row, col);
    }
    return false;
}

int *solve(int n) {
    return fill(0, n) ? board : NULL;
}
