#include "queens.h"

static int n;

long count(int row, int size) {
    n = size;
    if (row == n) return 1;
    long total = 0;
    for (int col = 0; col < n; col++) {
        if (is_safe(row, col)) {
            cols[row] = col;
            total += count(row + 1, size);
        }
    }
    return total;
}
