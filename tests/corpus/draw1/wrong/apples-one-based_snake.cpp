#include <iostream>
#include <deque>
#include <map>
using namespace std;

int board[102][102];
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};

int main() {
    int n, k, l;
    cin >> n >> k;
    while (k--) {
        int y, x;
        cin >> y >> x;
        board[y][x] = 1;
    }
    cin >> l;
    map<int, char> cmd;
    while (l--) {
        int t; char c;
        cin >> t >> c;
        cmd[t] = c;
    }

    deque<pair<int, int>> dq;
    dq.push_back({0, 0});
    board[0][0] = 2;
    int dir = 0, t = 0;
    while (true) {
        t++;
        int ny = dq.front().first + dy[dir];
        int nx = dq.front().second + dx[dir];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n || board[ny][nx] == 2) break;
        if (board[ny][nx] != 1) {
            board[dq.back().first][dq.back().second] = 0;
            dq.pop_back();
        }
        board[ny][nx] = 2;
        dq.push_front({ny, nx});
        if (cmd.count(t)) dir = cmd[t] == 'D' ? (dir + 1) % 4 : (dir + 3) % 4;
    }
    cout << t << endl;
}
