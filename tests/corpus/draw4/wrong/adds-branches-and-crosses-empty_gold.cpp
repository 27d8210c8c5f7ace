#include <bits/stdc++.h>
using namespace std;
using Grid = vector<vector<int>>;

bool inside(const Grid& g, int y, int x) {
    return 0 <= y && y < (int)g.size() && 0 <= x && x < (int)g[y].size();
}

int collect(const Grid& g, set<pair<int, int>>& trail, int y, int x) {
    if (!inside(g, y, x)) return 0;
    if (trail.count({y, x})) return 0;

    trail.insert({y, x});
    int up = collect(g, trail, y - 1, x);
    int down = collect(g, trail, y + 1, x);
    int left = collect(g, trail, y, x - 1);
    int right = collect(g, trail, y, x + 1);
    trail.erase({y, x});

    return g[y][x] + up + down + left + right;
}

int solve(Grid grid) {
    int answer = 0;
    set<pair<int, int>> trail;
    for (int y = 0; y < (int)grid.size(); y++) {
        for (int x = 0; x < (int)grid[y].size(); x++) {
            if (grid[y][x] != 0) answer = max(answer, collect(grid, trail, y, x));
        }
    }
    return answer;
}
