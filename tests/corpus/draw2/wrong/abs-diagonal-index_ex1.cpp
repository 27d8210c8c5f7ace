#include <bits/stdc++.h>
using namespace std;

int N, ans = 0;
bool usedCol[40], usedA[40], usedB[40];

void go(int r) {
    if (r == N) {
        ans++;
        return;
    }
    for (int c = 0; c < N; c++) {
        int a = r + c;
        int b = abs(r - c);
        if (usedCol[c] || usedA[a] || usedB[b]) continue;
        usedCol[c] = usedA[a] = usedB[b] = true;
        go(r + 1);
        usedCol[c] = usedA[a] = usedB[b] = false;
    }
}

int main() {
    cin >> N;
    go(0);
    cout << ans << '\n';
}
