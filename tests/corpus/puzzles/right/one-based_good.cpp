#include <bits/stdc++.h>
using namespace std;

int n, k;
vector<int> v;

int dfs(int depth) {
    if (depth > n) return 1;
    int ways = 0;
    for (int x = k; x >= 1; x--) {
        v[depth] = x;
        bool bad = false;
        for (int d = 1; d <= depth / 2 && !bad; d++)
            bad = equal(v.begin() + depth - d + 1, v.begin() + depth + 1, v.begin() + depth - 2 * d + 1);
        if (!bad) ways += dfs(depth + 1);
    }
    return ways;
}

int main() {
    cin >> n >> k;
    v.assign(n + 1, 0);
    cout << dfs(1) << '\n';
}
