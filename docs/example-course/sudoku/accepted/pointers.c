#include <stdbool.h>
#include <stddef.h>

static bool fits(int **grid, int row, int col, int digit) {
    for (int at = 0; at < 4; at++) {
        int in_box = grid[row / 2 * 2 + at / 2][col / 2 * 2 + at % 2];
        if (grid[row][at] == digit || grid[at][col] == digit || in_box == digit) return false;
    }
    return true;
}

static bool fill(int **grid, int cell) {
    if (cell == 16) return true;
    int row = cell / 4, col = cell % 4;
    if (grid[row][col] != 0) return fill(grid, cell + 1);
    for (int digit = 1; digit <= 4; digit++) {
        if (!fits(grid, row, col, digit)) continue;
        grid[row][col] = digit;
        if (fill(grid, cell + 1)) return true;
        grid[row][col] = 0;
    }
    return false;
}

int **solve(int **grid, int grid_length, int *grid_lengths, int *answer_length, int **answer_lengths) {
    *answer_length = grid_length;
    *answer_lengths = grid_lengths;
    return fill(grid, 0) ? grid : NULL;
}
