#include <bits/stdc++.h>
using namespace std;

#define BIG 100000000

int go(const vector<vector<int>>& c, int at, int mask) {
    int n = c.size();
    if (mask == (1 << n) - 1) {
        return c[at][0] ? c[at][0] : BIG;
    }
    int ret = BIG;
    for (int i = 1; i < n; i++) {
        if ((mask & (1 << i)) || !c[at][i]) continue;
        mask |= 1 << i;
        ret = min(ret, c[at][i] + go(c, i, mask));
    }
    return ret;
}

int solve(vector<vector<int>> cost) {
    return go(cost, 0, 1);
}
