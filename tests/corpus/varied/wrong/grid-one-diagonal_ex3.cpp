int board[15][15], placed;

bool isSafe(int row, int col, int n) {
    for (int i = 0; i < row; i++)
        if (board[i][col]) return false;
    for (int i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--)
        if (board[i][j]) return false;
    return true;
}

bool put(int row, int n) {
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        if (isSafe(row, col, n)) {
            board[row][col] = 1;
            placed++;
            if (put(row + 1, n)) return true;
            board[row][col] = 0;
        }
    }
    return false;
}

int solve(int n) {
    put(0, n);
    return placed;
}
