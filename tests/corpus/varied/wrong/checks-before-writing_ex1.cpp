#include <iostream>
#include <cstdlib>
using namespace std;

int n, ans, v[16];

bool ok(int r) {
    for (int i = 0; i < r; i++)
        if (v[i] == v[r] || abs(v[i] - v[r]) == r - i) return false;
    return true;
}

void dfs(int r) {
    if (r == n) { ans++; return; }
    for (int c = 0; c < n; c++) {
        if (ok(r)) {
            v[r] = c;
            dfs(r + 1);
        }
    }
}

int main() {
    cin >> n;
    dfs(0);
    cout << ans << endl;
}
