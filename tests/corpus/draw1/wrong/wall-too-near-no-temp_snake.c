#include <stdio.h>

typedef struct { int row, col; } Cell;

Cell trail[11000];   /* trail[t] : t초일 때 머리 위치 */
int food[101][101];
char cmd[11000];
int n;

int outside(Cell p) {
    return p.row <= 0 || p.col <= 0 || p.row >= n || p.col >= n;
}

int bites(int t, int len) {
    for (int i = t - len; i < t; i++) {
        if (trail[i].row == trail[t].row && trail[i].col == trail[t].col) return 1;
    }
    return 0;
}

int main() {
    int m;
    scanf("%d %d", &n, &m);
    while (m-- > 0) {
        int r, c;
        scanf("%d %d", &r, &c);
        food[r][c] = 1;
    }
    scanf("%d", &m);
    while (m-- > 0) {
        int x;
        char s[4];
        scanf("%d %s", &x, s);
        cmd[x] = s[0];
    }

    int len = 1, vr = 0, vc = 1, t;
    trail[0].row = trail[0].col = 1;
    for (t = 1; ; t++) {
        trail[t].row = trail[t - 1].row + vr;
        trail[t].col = trail[t - 1].col + vc;
        if (outside(trail[t]) || bites(t, len)) break;
        if (food[trail[t].row][trail[t].col]) {
            food[trail[t].row][trail[t].col] = 0;
            len++;
        }
        if (cmd[t] == 'D') { vr = vc; vc = -vr; }
        else if (cmd[t] == 'L') { vr = -vc; vc = vr; }
    }
    printf("%d\n", t);
    return 0;
}
