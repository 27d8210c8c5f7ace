#include <bits/stdc++.h>
using namespace std;

int n, k, sum, arr[20];

void dfs(int cnt, int start) {
    if (sum == n) {
        for (int i = 0; i < cnt; i++) cout << arr[i] << ' ';
        cout << '\n';
        return;
    }
    for (int x = start; x <= k; x++) {
        if (sum + x > n) continue;
        arr[cnt] = x;
        sum += x;
        dfs(cnt + 1, x + 1);
        sum -= x;
    }
}

int main() {
    cin >> n >> k;
    dfs(0, 1);
}
