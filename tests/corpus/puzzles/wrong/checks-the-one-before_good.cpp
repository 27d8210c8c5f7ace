#include <bits/stdc++.h>
using namespace std;

int n, k, a[32];
long long cnt;

bool good(int last) {
    for (int len = 1; len * 2 <= last + 1; len++) {
        bool same = true;
        for (int i = 0; i < len; i++) {
            if (a[last - i] != a[last - len - i]) same = false;
        }
        if (same) return false;
    }
    return true;
}

void go(int pos) {
    if (pos == n) {
        cnt++;
        return;
    }
    for (int x = 1; x <= k; x++) {
        a[pos] = x;
        if (!good(pos - 1)) continue;
        go(pos + 1);
    }
}

int main() {
    cin >> n >> k;
    go(0);
    cout << cnt << endl;
}
