#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int n; char *cell; } grid;

static int tryrow(const grid *g, int r, int *out) {
    int c, k, n = g->n, ok = r == n;
    for (c = 0; c < n && !ok; c++) {
        grid h;
        if (g->cell[r * n + c]) continue;
        h.n = n;
        h.cell = (char *)malloc(n * n);
        memcpy(h.cell, g->cell, n * n);
        for (k = 1; r + k < n; k++) {
            h.cell[(r + k) * n + c] = 1;
            if (c >= k) h.cell[(r + k) * n + c - k] = 1;
            if (c + k < n) h.cell[(r + k) * n + c + k] = 1;
        }
        *out = c;
        ok = tryrow(&h, r + 1, out + 1);
        free(h.cell);
    }
    return ok;
}

int main(void) {
    grid g;
    int i, out[20];
    scanf("%d", &g.n);
    g.cell = (char *)calloc(g.n, g.n);
    if (!tryrow(&g, 0, out)) { puts("none"); return 0; }
    for (i = 0; i < g.n; i++) printf("%d ", out[i]);
    return 0;
}
