#include <bits/stdc++.h>
using namespace std;

int n, cnt;
bool attacked[16][16];

// 아래쪽 세 방향을 칠한다
void paint(int r, int c, bool v) {
    for (int k = 1; r + k < n; k++) {
        attacked[r + k][c] = v;
        if (c - k >= 0) attacked[r + k][c - k] = v;
        if (c + k < n) attacked[r + k][c + k] = v;
    }
}

void go(int r) {
    if (r == n) { cnt++; return; }
    for (int c = 0; c < n; c++) {
        if (attacked[r][c]) continue;
        paint(r, c, true);
        go(r + 1);
        paint(r, c, false);
    }
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> n;
    go(0);
    cout << cnt;
}
