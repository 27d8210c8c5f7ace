#include <stdbool.h>
#include <stddef.h>

static bool safe(int n, bool board[n][n], int row, int col) {
    for (int r = 0; r < row; r++) {
        int gap = row - r;
        if (board[r][col]) return false;
        if (col >= gap && board[r][col - gap]) return false;
        if (col + gap < n && board[r][col + gap]) return false;
    }
    return true;
}

static bool fill(int n, bool board[n][n], int row, int *cols) {
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        if (safe(n, board, row, col)) {
            board[row][col] = true;
            cols[row] = col;
            if (fill(n, board, row + 1, cols)) return true;
            
        }
    }
    return false;
}

int *solve(int n) {
    static int cols[16];
    bool board[n][n];
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) board[row][col] = false;
    return fill(n, board, 0, cols) ? cols : NULL;
}
