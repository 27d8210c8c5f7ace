#include <bits/stdc++.h>
using namespace std;

int n;
vector<vector<int>> a;
bool inRow[8][9], inCol[8][9];

bool dfs(int idx) {
    if (idx == n * n) return true;
    int y = idx / n, x = idx % n;
    if (a[y][x] != 0) return dfs(idx + 1);
    for (int v = 1; v <= n; v++) {
        if (inRow[y][v] || inCol[x][v]) continue;
        inRow[y][v] = true;
        inCol[x][v] = true;
        a[y][x] = v;
        if (dfs(idx + 1)) return true;
        a[y][x] = 0;
        inRow[y][v] = false;
        inCol[x][v] = false;
    }
    return false;
}

optional<vector<vector<int>>> solve(vector<vector<int>> grid) {
    a = grid;
    n = a.size();
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            if (a[y][x]) inRow[y][a[y][x]] = inCol[x][a[y][x]] = true;
    if (dfs(0)) return a;
    return nullopt;
}
