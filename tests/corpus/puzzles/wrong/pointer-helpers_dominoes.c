#include <stdio.h>

static int rows, cols;

static int inside(int r, int c) {
    return r < rows && c < cols;
}

static void tile(int used[6][6], int pos, int *count) {
    while (pos < rows * cols && used[pos / cols][pos % cols]) pos++;
    if (pos == rows * cols) {
        (*count)++;
        return;
    }
    int r = pos / cols, c = pos % cols;
    for (int d = 0; d < 2; d++) {
        int nr = r + d, nc = c + 1 - d;
        if (!inside(nr, nc) || used[nr][nc]) break;
        used[r][c] = used[nr][nc] = 1;
        tile(used, pos + 1, count);
        used[r][c] = used[nr][nc] = 0;
    }
}

int main(void) {
    int used[6][6] = {{0}};
    int count = 0;
    char line[10];
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) {
        scanf("%9s", line);
        for (int c = 0; c < cols; c++) used[r][c] = line[c] == '#';
    }
    tile(used, 0, &count);
    printf("%d\n", count);
    return 0;
}
