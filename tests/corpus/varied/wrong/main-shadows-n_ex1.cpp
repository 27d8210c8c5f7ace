#include <iostream>
using namespace std;
int n, ans, q[15];

bool ok(int r) {
    for (int i = 0; i < r; i++)
        if (q[i] == q[r] || abs(q[i] - q[r]) == r - i) return false;
    return true;
}

void dfs(int r) {
    if (r == n) { ans++; return; }
    for (int c = 0; c < n; c++) {
        q[r] = c;
        if (ok(r)) dfs(r + 1);
    }
}

int main() {
    int n;
    cin >> n;
    dfs(0);
    cout << ans;
}
