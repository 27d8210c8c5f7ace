#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m, y, x, dir;
    cin >> n >> m >> y >> x >> dir;
    vector<vector<int>> room(n, vector<int>(m));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            cin >> room[i][j];

    vector<int> dy = {-1, 0, 1, 0};
    vector<int> dx = {0, 1, 0, -1};
    int ans = 0;

    while (room[y][x] != 1) {
        if (room[y][x] == 0) {
            room[y][x] = 2;
            ans++;
        }
        int turn;
        for (turn = 0; turn < 4; turn++) {
            dir = (dir - 1) % 4; // 왼쪽으로 회전
            if (room[y + dy.at(dir)][x + dx.at(dir)] == 0) break;
        }
        if (turn < 4) {
            y += dy.at(dir);
            x += dx.at(dir);
        } else {
            y -= dy.at(dir);
            x -= dx.at(dir);
        }
    }
    cout << ans << '\n';
    return 0;
}
