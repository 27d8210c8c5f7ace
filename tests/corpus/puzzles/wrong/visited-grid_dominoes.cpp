#include <iostream>
#include <string>
using namespace std;

int n, m, ans;
string s[6];
bool vis[7][7];

void dfs(int k) {
    if (k == n * m) {
        ans++;
        return;
    }
    int x = k / m, y = k % m;
    if (s[x][y] == '#' || vis[x][y]) {
        dfs(k + 1);
        return;
    }
    if (y + 1 < m && s[x][y + 1] == '.') {
        vis[x][y] = vis[x][y + 1] = true;
        dfs(k + 1);
        vis[x][y] = vis[x][y + 1] = false;
    }
    if (x + 1 < n && s[x + 1][y] == '.' && !vis[x + 1][y]) {
        vis[x][y] = vis[x + 1][y] = true;
        dfs(k + 1);
        vis[x][y] = vis[x + 1][y] = false;
    }
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> s[i];
    dfs(0);
    cout << ans << endl;
}
