#include <stdio.h>
int n, total, at[16];
int search(int row) {
    int c, r, unused;
    if (row == n) total++;
    else for (c = 0; c < n; c++) {
        for (r = 0; r < row; r++)
            if (at[r] == c || at[r] - c == row - r || c - at[r] == row - r) break;
        if (r == row) { at[row] = c; search(row + 1); }
    }
}
int main() {
    scanf("%d", &n);
    search(0);
    printf("%d\n", total);
}
