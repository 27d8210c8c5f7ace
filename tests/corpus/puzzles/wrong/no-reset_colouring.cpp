#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> adj;
vector<int> color;

bool dfs(int v, int k) {
    if (v == (int)color.size()) return true;
    for (int c = 0; c < k; c++) {
        bool ok = true;
        for (int u : adj[v]) {
            if (color[u] == c) ok = false;
        }
        if (!ok) continue;
        color[v] = c;
        if (dfs(v + 1, k)) return true;
    }
    return false;
}

optional<vector<int>> solve(int n, vector<vector<int>> edges, int k) {
    adj.assign(n, {});
    color.assign(n, -1);
    for (auto& e : edges) {
        adj[e[0]].push_back(e[1]);
        adj[e[1]].push_back(e[0]);
    }
    if (!dfs(0, k)) return nullopt;
    for (int& c : color) c++;
    return color;
}
