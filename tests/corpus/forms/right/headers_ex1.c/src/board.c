#include <stdlib.h>
#include "../include/queens.h"

int cols[16];

int is_safe(int row, int col) {
    for (int r = 0; r < row; r++)
        if (cols[r] == col || abs(cols[r] - col) == row - r) return 0;
    return 1;
}
