#include <stdlib.h>

int board[32];
int i, k;

int safe(int row, int col) {
    for (k = 0; k < row; k++) {
        if (board[k] == col || abs(board[k] - col) == row - k)
            return 0;
    }
    return 1;
}

// 성공하면 1, 실패하면 0
int put(int row, int n) {
    if (row == n)
        return 1;
    for (i = 0; i < n; i++) {
        if (safe(row, i)) {
            board[row] = i;
            if (put(row + 1, n))
                return 1;
            board[row] = -1;
        }
    }
    return 0;
}

int *solve(int n) {
    if (put(0, n))
        return board;
    return NULL;
}
