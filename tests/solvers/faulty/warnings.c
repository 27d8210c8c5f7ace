// Each line that earns a warning ends with its name. It is C, and C++ too.
#include <stdio.h>
#include <string.h>

int board[20], grid[5][5], size;

int *answer(void) {
    int cols[20] = {0};
    return cols; // local-address
}

int slips(int *total, int row, int col, int cols[]) {
    int unused;
    /* 놓은 횟수 */ *total++; // moved-pointer
    if (row == 1); // empty-if
    {
        col++;
    }
    for (int i = 0; i < size; i++); // empty-loop
        col++;
    board[row] == 0; // unused-comparison
    row + 1; // no-effect
	if (row = col) col++; // assigning-test
    if (row)
        col++;
        row++; // indentation
    board[row] = board[row]; // self-assignment
    if (board[row] == board[row]) col++; // self-comparison
    if (row & 1 == 0) col++; // precedence
    if ((row < col) == 2) col++; // truth-as-number
    col = col++ + col; // changed-twice
    col = grid[row, col][0]; // comma-index
    scanf("%d", size); // scanf-address
    printf("%d", &size); // printed-address
    printf("%d %d", size); // format-count
    memset(total, 0, sizeof(total)); // pointer-size
    memset(board, 20, 0); // memset-order

    long long wide = 1 << size - 1;
    printf("%d", wide);
    for (row; row < size; row++) col += row && col || size;
    while (board[col++]);
    return col;
}

int solve(int n) { return n; }
