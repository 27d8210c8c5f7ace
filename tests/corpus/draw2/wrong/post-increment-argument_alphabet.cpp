#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int R, C, ans;
string b[20];
bool alpha[26];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

void dfs(int x, int y, int len) {
    ans = max(ans, len);
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i];
        int ny = y + dy[i];
        if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
        if (!alpha[b[nx][ny] - 'A']) {
            alpha[b[nx][ny] - 'A'] = true;
            dfs(nx, ny, len++);
            alpha[b[nx][ny] - 'A'] = false;
        }
    }
}

int main() {
    cin >> R >> C;
    for (int i = 0; i < R; i++) cin >> b[i];
    alpha[b[0][0] - 'A'] = true;
    dfs(0, 0, 1);
    cout << ans << '\n';
    return 0;
}
