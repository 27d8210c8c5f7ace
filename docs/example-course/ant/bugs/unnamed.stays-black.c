#include <stdio.h>

const int DOWN[] = {-1, 0, 1, 0};
const int ACROSS[] = {0, 1, 0, -1};
char grid[40][41];

int main(void) {
    int rows, cols, row, col, steps;
    scanf("%d %d %d %d %d", &rows, &cols, &row, &col, &steps);
    for (int at = 0; at < rows; at++) scanf("%40s", grid[at]);

    int facing = 0;
    for (int step = 0; step < steps; step++) {
        if (grid[row][col] == '.') {
            facing = (facing + 1) % 4;
            grid[row][col] = '#';
        } else {
            facing = (facing + 3) % 4;
            grid[row][col] = '#';
        }
        row = (row + DOWN[facing] + rows) % rows;
        col = (col + ACROSS[facing] + cols) % cols;
    }

    for (int at = 0; at < rows; at++) puts(grid[at]);
    printf("%d %d\n", row, col);
    return 0;
}
