#include <vector>
using namespace std;

typedef vector<vector<int>> Grid;

bool check(Grid& b, int y, int x, int n) {
    for (int i = 0; i < y; i++)
        if (b[i][x]) return false;
    for (int i = y, j = x; i > 0 && j > 0; i--, j--)
        if (b[i][j]) return false;
    for (int i = y, j = x; i >= 0 && j < n; i--, j++)
        if (b[i][j]) return false;
    return true;
}

bool fillRow(Grid b, int y, int n) {
    if (y == n) return true;
    for (int x = 0; x < n; x++) {
        if (check(b, y, x, n)) {
            b[y][x] = 1;
            if (fillRow(b, y + 1, n)) return true;
            b[y][x] = 0;
        }
    }
    return false;
}

vector<int> solve(int n) {
    Grid board(n, vector<int>(n, 0));
    vector<int> answer;
    fillRow(board, 0, n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            if (board[y][x] == 1) answer.push_back(x);
    return answer;
}
