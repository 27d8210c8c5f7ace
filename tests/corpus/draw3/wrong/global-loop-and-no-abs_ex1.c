#include <stdio.h>
#include <stdlib.h>

int n, cnt, col;
int board[15];

int check(int row)
{
    int k;
    for (k = 0; k < row; k++) {
        if (board[k] == board[row])
            return 0;
        if (row - k == board[row] - board[k])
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
    for (col = 0; col < n; col++) {
        board[row] = col;
        if (check(row))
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
