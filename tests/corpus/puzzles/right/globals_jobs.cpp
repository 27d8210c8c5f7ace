#include <bits/stdc++.h>
using namespace std;

int n, total, limit_;
vector<vector<int>> c;
vector<int> pick;
bool used[16];

bool dfs(int w) {
    if (w == n) return true;
    for (int j = 0; j < n; j++) {
        if (used[j] || c[w][j] == 0 || total + c[w][j] > limit_) continue;
        used[j] = true;
        total += c[w][j];
        pick.push_back(j);
        if (dfs(w + 1)) return true;
        pick.pop_back();
        total -= c[w][j];
        used[j] = false;
    }
    return false;
}

optional<vector<int>> solve(vector<vector<int>> cost, int budget) {
    c = cost;
    n = cost.size();
    limit_ = budget;
    if (dfs(0)) return pick;
    return nullopt;
}
