#include <stdio.h>

int map[20][20];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

int main(void) {
    int n, m, x, y, d, i, j;
    int cnt = 0;

    scanf("%d %d", &n, &m);
    scanf("%d %d %d", &x, &y, &d);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++)
            scanf("%d", &map[i][j]);

    while (1) {
        if (map[x][y] == 0) {
            map[x][y] = 2;
            cnt++;
        }
        if (map[x - 1][y] != 0 && map[x + 1][y] != 0 && map[x][y - 1] != 0 && map[x][y + 1] != 0) {
            // 뒤가 벽이면 종료
            if (map[x - dx[d]][y - dy[d]] = 1)
                break;
            x -= dx[d];
            y -= dy[d];
        }
        else {
            d = (d + 3) % 4;
            if (map[x + dx[d]][y + dy[d]] == 0) {
                x += dx[d];
                y += dy[d];
            }
        }
    }
    printf("%d\n", cnt);
    return 0;
}
