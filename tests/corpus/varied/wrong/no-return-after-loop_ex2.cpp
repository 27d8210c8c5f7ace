#include <cstdlib>
#include <vector>

std::vector<int> board;

bool safe(int r, int c) {
    for (int i = 0; i < r; i++)
        if (board[i] == c || std::abs(board[i] - c) == r - i) return false;
    return true;
}

bool place(int r) {
    int n = board.size();
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        if (safe(r, c)) {
            board[r] = c;
            if (place(r + 1)) return true;
        }
    }
}

std::vector<int> solve(int n) {
    board.assign(n, 0);
    return place(0) ? board : std::vector<int>{};
}
