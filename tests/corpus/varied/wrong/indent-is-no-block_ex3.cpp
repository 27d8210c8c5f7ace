#include <cstdio>
int n, moves;
bool col[20], up[40], down[40], done;

void mark(int r, int c, bool v) { col[c] = up[r + c] = down[r - c + n] = v; }

void dfs(int r) {
    if (r == n)
        done = true;
        return;
    for (int c = 0; c < n; c++) {
        if (col[c] || up[r + c] || down[r - c + n]) continue;
        mark(r, c, true);
        moves++;
        dfs(r + 1);
        if (done) return;
        mark(r, c, false);
    }
}

int main() {
    scanf("%d", &n);
    dfs(0);
    printf("%d\n", moves);
}
