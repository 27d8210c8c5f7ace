#include <bits/stdc++.h>
using namespace std;
bitset<32> file, rise, fall;
vector<int> now, best;
void dfs(int n) {
    if (!best.empty()) return;
    int y = now.size();
    if (y == n) { best = now; return; }
    for (int x = 0; x < n; x++) {
        if (file[x] || rise[x + y] || fall[x - y + n]) continue;
        file.flip(x); rise.flip(x + y); fall.flip(x - y + n);
        now.push_back(x);
        dfs(n);
        now.pop_back();
        file.flip(x); rise.flip(x + y); fall.flip(x - y + n);
    }
}
vector<int> solve(int n) { dfs(n); return best; }
