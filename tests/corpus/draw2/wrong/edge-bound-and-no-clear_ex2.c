#include <stdio.h>

int n;
int board[20][20];

int safe(int r, int c)
{
    int i, j;
    for (i = 0; i < r; i++)
        if (board[i][c]) return 0;
    for (i = r - 1, j = c - 1; i >= 0 && j > 0; i--, j--)
        if (board[i][j]) return 0;
    for (i = r - 1, j = c + 1; i >= 0 && j < n; i--, j++)
        if (board[i][j]) return 0;
    return 1;
}

int put(int r)
{
    if (r == n) return 1;
    for (int c = 0; c < n; c++) {
        if (safe(r, c)) {
            board[r][c] = 1;
            if (put(r + 1))
                return 1;
        }
    }
    return 0;
}

int main(void)
{
    scanf("%d", &n);
    if (!put(0)) {
        puts("None");
        return 0;
    }
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c]) printf("%d ", c);
    puts("");
    return 0;
}
