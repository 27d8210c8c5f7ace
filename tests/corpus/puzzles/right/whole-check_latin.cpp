#include <bits/stdc++.h>
using namespace std;

bool valid(const vector<vector<int>>& g) {
    int n = g.size();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            for (int k = 0; k < j; k++) {
                if (g[i][j] && g[i][j] == g[i][k]) return false;
                if (g[j][i] && g[j][i] == g[k][i]) return false;
            }
    return true;
}

bool complete(vector<vector<int>>& g) {
    if (!valid(g)) return false;
    int n = g.size();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            if (g[i][j]) continue;
            for (int v = 1; v <= n; v++) {
                g[i][j] = v;
                if (complete(g)) return true;
            }
            g[i][j] = 0;
            return false;
        }
    return true;
}

optional<vector<vector<int>>> solve(vector<vector<int>> grid) {
    if (complete(grid)) return grid;
    return nullopt;
}
