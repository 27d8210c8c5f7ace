#include <bits/stdc++.h>
using namespace std;

int H, W, K;
vector<string> g;
bool guard[12][12];
vector<vector<int>> found;

bool alone(int r, int c) {
    for (int dr = -1; dr <= 1; dr++)
        for (int dc = -1; dc <= 1; dc++)
            if (guard[r + dr + 1][c + dc + 1]) return false;
    return true;
}

bool dfs(int start) {
    if ((int)found.size() == K) return true;
    for (int p = start; p < H * W; p++) {
        int r = p / W, c = p % W;
        if (g[r][c] == '#' || !alone(r, c)) continue;
        guard[r + 1][c + 1] = true;
        found.push_back({r, c});
        return dfs(p + 1);
        found.pop_back();
        guard[r + 1][c + 1] = false;
    }
    return false;
}

optional<vector<vector<int>>> solve(vector<string> yard, int k) {
    g = yard;
    H = g.size();
    W = g[0].size();
    K = k;
    if (dfs(0)) return found;
    return nullopt;
}
