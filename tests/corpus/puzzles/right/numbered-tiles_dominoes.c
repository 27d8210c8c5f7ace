#include <stdio.h>

/* 0 is free, -1 is a pillar or the wall, anything else is a domino's number */
int grid[8][8];
int n, m, left, total;

void lay(int pos, int id) {
    if (left == 0) {
        total++;
        return;
    }
    while (grid[pos / m][pos % m] != 0) pos++;
    int y = pos / m, x = pos % m;
    grid[y][x] = id;
    left -= 2;
    if (grid[y][x + 1] == 0) {
        grid[y][x + 1] = id;
        lay(pos + 1, id + 1);
        grid[y][x + 1] = 0;
    }
    if (grid[y + 1][x] == 0) {
        grid[y + 1][x] = id;
        lay(pos + 1, id + 1);
        grid[y + 1][x] = 0;
    }
    left += 2;
    grid[y][x] = 0;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 8; x++) {
            char ch = '#';
            if (y < n && x < m) scanf(" %c", &ch);
            grid[y][x] = ch == '.' ? 0 : -1;
            if (ch == '.') left++;
        }
    lay(0, 1);
    printf("%d\n", total);
    return 0;
}
