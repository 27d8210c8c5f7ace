#include <cstdlib>

int board[16];

bool safe(int row, int col) {
    for (int above = 0; above < row; above++)
        if (board[above] == col || std::abs(board[above] - col) == row - above) return false;
    return true;
}

int solve(int n) {
    return 0;
}
