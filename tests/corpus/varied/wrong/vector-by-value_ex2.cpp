#include <vector>
#include <cstdlib>
using namespace std;

bool place(vector<int> board, int row, int n) {
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        bool ok = true;
        for (int r = 0; r < row; r++)
            if (board[r] == col || abs(board[r] - col) == row - r) ok = false;
        if (!ok) continue;
        board[row] = col;
        if (place(board, row + 1, n)) return true;
    }
    return false;
}

vector<int> solve(int n) {
    vector<int> board(n);
    if (place(board, 0, n)) return board;
    return {};
}
