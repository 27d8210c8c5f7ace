#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> board;
vector<pair<int, int>> blanks;

bool ok(int r, int c, int d) {
    for (int i = 0; i < 4; i++) {
        if (board[r][i] == d) return false;
        if (board[i][c] == d) return false;
        if (board[r / 2 * 2 + i / 2][c / 2 * 2 + i % 2] == d) return false;
    }
    return true;
}

bool go(int k) {
    if (k == (int)blanks.size()) return true;
    int r = blanks[k].first, c = blanks[k].second;
    for (int d = 4; d >= 1; d--) {
        if (!ok(r, c, d)) break;
        board[r][c] = d;
        if (go(k + 1)) return true;
        board[r][c] = 0;
    }
    return false;
}

optional<vector<vector<int>>> solve(vector<vector<int>> grid) {
    board = grid;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            if (!board[r][c]) blanks.push_back({r, c});
    if (go(0)) return board;
    return nullopt;
}
