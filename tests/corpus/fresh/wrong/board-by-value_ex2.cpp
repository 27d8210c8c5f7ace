#include <cstdlib>
#include <vector>
using namespace std;

bool isSafe(const vector<int>& board, int row, int col) {
    for (int i = 0; i < row; i++) {
        if (board[i] == col || abs(board[i] - col) == row - i) return false;
    }
    return true;
}

bool fillRows(vector<int> board, int row) {
    int n = board.size();
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        if (isSafe(board, row, col)) {
            board[row] = col;
            if (fillRows(board, row + 1)) return true;
        }
    }
    return false;
}

vector<int> solve(int n) {
    vector<int> board(n, -1);
    if (!fillRows(board, 0)) return {};
    return board;
}
