#include <bits/stdc++.h>
using namespace std;
#define int long long

signed main() {
    ios::sync_with_stdio(false);
    int n, total = 0;
    cin >> n;
    vector<bool> file(n), rising(2 * n), falling(2 * n);
    function<void(int)> go = [&](int y) {
        if (y == n) { total++; return; }
        for (int x = 0; x < n; x++) {
            if (file[x] or rising[x + y] or falling[x - y + n]) continue;
            file[x] = rising[x + y] = falling[x - y + n] = true;
            go(y + 1);
            file[x] = rising[x + y] = falling[x - y + n] = false;
        }
    };
    go(0);
    cout << total << '\n';
}
