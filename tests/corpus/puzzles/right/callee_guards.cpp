#include <bits/stdc++.h>
using namespace std;

vector<string> g;
vector<vector<int>> at;

bool stand(int r, int c, int left) {
    if (g[r][c] != '.') return false;
    for (auto& p : at)
        if (abs(p[0] - r) <= 1 && abs(p[1] - c) <= 1) return false;
    at.push_back({r, c});
    if (left == 1) return true;
    for (int y = r; y < (int)g.size(); y++)
        for (int x = y == r ? c + 1 : 0; x < (int)g[0].size(); x++)
            if (stand(y, x, left - 1)) return true;
    at.pop_back();
    return false;
}

optional<vector<vector<int>>> solve(vector<string> yard, int k) {
    g = yard;
    for (int y = 0; y < (int)g.size(); y++)
        for (int x = 0; x < (int)g[0].size(); x++)
            if (stand(y, x, k)) return at;
    return nullopt;
}
