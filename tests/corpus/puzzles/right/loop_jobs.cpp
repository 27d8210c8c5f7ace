#include <bits/stdc++.h>
using namespace std;

optional<vector<int>> solve(vector<vector<int>> cost, int budget) {
    int n = cost.size(), w = 0;
    vector<int> job(n, -1);
    while (w >= 0 && w < n) {
        job[w]++;
        if (job[w] == n) {
            job[w] = -1;
            w--;
            continue;
        }
        int hours = 0;
        bool ok = cost[w][job[w]] > 0;
        for (int i = 0; i <= w; i++) {
            hours += cost[i][job[i]];
            if (i < w && job[i] == job[w]) ok = false;
        }
        if (ok && hours <= budget) w++;
    }
    if (w < 0) return nullopt;
    return job;
}
