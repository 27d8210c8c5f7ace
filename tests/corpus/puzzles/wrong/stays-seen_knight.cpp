#include <bits/stdc++.h>
using namespace std;

int H, W;
bool seen[8][8];
vector<vector<int>> tour;
int dr[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
int dc[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

bool go(int r, int c) {
    if (r < 0 || c < 0 || r >= H || c >= W) return false;
    if (seen[r][c]) return false;
    seen[r][c] = true;
    tour.push_back({r, c});
    if ((int)tour.size() == H * W) return true;
    for (int d = 7; d >= 0; d--) {
        if (go(r + dr[d], c + dc[d])) return true;
    }
    tour.pop_back();
    return false;
}

optional<vector<vector<int>>> solve(int height, int width, int row, int col) {
    H = height;
    W = width;
    if (go(row, col)) return tour;
    return nullopt;
}
