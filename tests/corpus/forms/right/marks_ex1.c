#include <stdio.h>

int n, ways;
int col_used[15], down[30], up[30];

void place(int row) {
    int col;
    if (row == n) {
        ways++;
        return;
    }
    for (col = 0; col < n; col++) {
        if (col_used[col] || down[row - col + n] || up[row + col]) continue;
        col_used[col] = down[row - col + n] = up[row + col] = 1;
        place(row + 1);
        col_used[col] = down[row - col + n] = up[row + col] = 0;
    }
}

void main() {
    scanf_s("%d", &n);
    place(0);
    printf("%d\n", ways);
    getch();
}
