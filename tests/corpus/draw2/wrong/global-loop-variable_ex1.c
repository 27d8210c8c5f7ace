#include <stdio.h>
#include <stdlib.h>

int n, cnt;
int i;
int pos[20];

int promising(int row)
{
    int k;
    for (k = 0; k < row; k++) {
        if (pos[k] == pos[row] || abs(pos[k] - pos[row]) == row - k)
            return 0;
    }
    return 1;
}

void queen(int row)
{
    if (row == n) {
        cnt++;
        return;
    }
    for (i = 0; i < n; i++) {
        pos[row] = i;
        if (promising(row))
            queen(row + 1);
    }
}

int main(void)
{
    scanf("%d", &n);
    queen(0);
    printf("%d\n", cnt);
    return 0;
}
