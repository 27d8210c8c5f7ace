#include <stdio.h>

int n, m, answer;
char board[25][25];
int visit[25][25];
const int dy[] = {0, 1, 0, -1};
const int dx[] = {1, 0, -1, 0};

void go(int y, int x, int cnt) {
    answer = cnt;
    for (int k = 0; k < 4; k++) {
        int ny = y + dy[k], nx = x + dx[k];
        if (ny >= 0 && ny < n && nx >= 0 && nx < m) {
            if (!visit[ny][nx] && board[ny][nx] != board[y][x]) {
                visit[ny][nx] = 1;
                go(ny, nx, cnt + 1);
                visit[ny][nx] = 0;
            }
        }
    }
}

int main(void) {
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++)
        scanf("%s", board[i]);
    visit[0][0] = 1;
    go(0, 0, 1);
    printf("%d\n", answer);
    return 0;
}
