#include <stdio.h>

int map[101][101];
int qy[20000], qx[20000];
int front, rear;
int when[101];
char how[101];

int main(void)
{
    int dy[4] = { 0, 1, 0, -1 }, dx[4] = { 1, 0, -1, 0 };
    int n, k, l, i, a, b;
    int y = 1, x = 1, d = 0, next = 0;
    int sec = 0;

    scanf("%d", &n);
    scanf("%d", &k);
    for (i = 0; i < k; i++) {
        scanf("%d %d", &a, &b);
        map[a][b] = 1;
    }
    scanf("%d", &l);
    for (i = 0; i < l; i++)
        scanf("%d %c", &when[i], &how[i]);

    map[1][1] = -1;
    qy[rear] = 1; qx[rear++] = 1;
    while (1) {
        y += dy[d];
        x += dx[d];
        if (y < 1 || y > n || x < 1 || x > n || map[y][x] == -1)
            break;
        if (map[y][x] == 0) {
            map[qy[front]][qx[front]] = 0;
            front++;
        }
        map[y][x] = -1;
        qy[rear] = y; qx[rear++] = x;
        sec++;
        if (next < l && when[next] == sec) {
            d = (how[next] == 'D') ? (d + 1) % 4 : (d + 3) % 4;
            next++;
        }
    }
    printf("%d\n", sec);
    return 0;
}
