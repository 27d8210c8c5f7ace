#include <bits/stdc++.h>
using namespace std;

optional<vector<int>> solve(vector<vector<int>> cost, int budget) {
    int n = cost.size();
    vector<int> job(n, -1);
    function<bool(int, int)> go = [&](int w, int left) {
        if (w < 0) return true;
        for (int j = 0; j < n; j++) {
            if (!cost[w][j] || cost[w][j] > left) continue;
            if (find(job.begin(), job.end(), j) != job.end()) continue;
            job[w] = j;
            if (go(w - 1, left - cost[w][j])) return true;
            job[w] = -1;
        }
        return false;
    };
    if (go(n - 1, budget)) return job;
    return nullopt;
}
