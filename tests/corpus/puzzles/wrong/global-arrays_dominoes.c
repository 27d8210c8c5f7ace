#include <stdio.h>

char a[8][8];
int n, m, cnt;

void rec(int i, int j) {
    if (j == m) {
        i++;
        j = 0;
    }
    if (i == n - 1) {
        cnt++;
        return;
    }
    if (a[i][j] != '.') {
        rec(i, j + 1);
        return;
    }
    if (a[i][j + 1] == '.') {
        a[i][j] = a[i][j + 1] = '-';
        rec(i, j + 1);
        a[i][j] = a[i][j + 1] = '.';
    }
    if (a[i + 1][j] == '.') {
        a[i][j] = a[i + 1][j] = '|';
        rec(i, j + 1);
        a[i][j] = a[i + 1][j] = '.';
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    rec(0, 0);
    printf("%d\n", cnt);
    return 0;
}
