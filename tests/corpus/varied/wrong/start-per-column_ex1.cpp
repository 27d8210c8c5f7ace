#include <cstdio>
#include <cstdlib>
int n, ans, q[16];

void dfs(int r) {
    if (r == n) { ans++; return; }
    for (int c = 0; c < n; c++) {
        int ok = 1;
        for (int k = 0; k < r; k++) if (q[k] == c || abs(q[k] - c) == r - k) ok = 0;
        if (ok) { q[r] = c; dfs(r + 1); }
    }
}

int main() {
    scanf("%d", &n);
    for (int c = 0; c < n; c++) {
        q[0] = c;
        dfs(0);
    }
    printf("%d\n", ans);
}
