#include <stdio.h>

int R, C, best;
char map[21][22];
int seen[26];
int dr[4] = {1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

void dfs(int r, int c, int depth)
{
    seen[map[r][c] - 'A'] = 1;
    if (depth > best) best = depth;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
        if (seen[map[nr][nc] - 'A']) continue;
        dfs(nr, nc, depth + 1);
    }
    seen[map[r][c] - 'A'] = 0;
}

int main(void)
{
    scanf("%d %d", &R, &C);
    for (int i = 0; i < R; i++) scanf("%s", map[i]);
    dfs(0, 0, 1);
    printf("%d\n", best);
    return 0;
}
