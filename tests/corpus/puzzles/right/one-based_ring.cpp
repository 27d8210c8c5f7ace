#include <bits/stdc++.h>
using namespace std;

int n, a[20];
bool used[20];

bool prime(int x) {
    for (int d = 2; d * d <= x; d++)
        if (x % d == 0) return false;
    return true;
}

void dfs(int k) {
    if (k > n) {
        if (prime(a[n] + a[1])) {
            for (int i = 1; i <= n; i++) cout << a[i] << " ";
            cout << "\n";
        }
        return;
    }
    for (int x = 2; x <= n; x++) {
        if (used[x] || !prime(a[k - 1] + x)) continue;
        used[x] = true;
        a[k] = x;
        dfs(k + 1);
        used[x] = false;
    }
}

int main() {
    cin >> n;
    a[1] = 1;
    dfs(2);
    cout << "end\n";
}
