#include <bits/stdc++.h>
using namespace std;

int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};
vector<string> grid;
vector<vector<int>> route;

bool dfs(int y, int x) {
    int h = grid.size(), w = grid[0].size();
    if (y < 0 || x < 0 || y >= h || x >= w || grid[y][x] != '.') return false;
    grid[y][x] = 'o';
    route.push_back({y, x});
    if (y == h - 1 && x == w - 1) return true;
    for (int d = 0; d < 4; d++) {
        if (dfs(y + dy[d], x + dx[d])) return true;
    }
    route.pop_back();
    return false;
}

optional<vector<vector<int>>> solve(vector<string> maze) {
    grid = maze;
    if (dfs(0, 0)) return route;
    return nullopt;
}
