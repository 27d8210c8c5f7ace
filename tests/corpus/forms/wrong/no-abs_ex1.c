#include <stdlib.h>

struct class {
    int n;
    int *new;
};

static int try(struct class *this, int row, int col) {
    for (int r = 0; r < row; r++)
        if (this->new[r] == col || this->new[r] - col == row - r) return 0;
    return 1;
}

static long count(struct class *this, int row) {
    if (row == this->n) return 1;
    long total = 0;
    for (int col = 0; col < this->n; col++) {
        if (!try(this, row, col)) continue;
        this->new[row] = col;
        total += count(this, row + 1);
    }
    return total;
}

long solve(int n) {
    struct class board = {n, malloc(n * sizeof(int))};
    return count(&board, 0);
}
