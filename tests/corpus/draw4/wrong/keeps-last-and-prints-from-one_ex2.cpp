#include <cstdio>
#include <cstdlib>

int n;
int v[16], ans[16];
bool found = false;

bool possible(int y, int x) {
    for (int i = 1; i < y; i++) {
        if (v[i] == x) return false;
        if (abs(v[i] - x) == y - i) return false;
    }
    return true;
}

void dfs(int y) {
    if (y > n) {
        // 답 저장
        for (int i = 1; i <= n; i++) ans[i] = v[i];
        found = true;
        return;
    }
    for (int x = 1; x <= n; x++) {
        if (!possible(y, x)) continue;
        v[y] = x;
        dfs(y + 1);
    }
}

int main() {
    scanf("%d", &n);
    dfs(1);
    if (!found) {
        puts("none");
        return 0;
    }
    for (int i = 1; i <= n; i++) printf("%d ", ans[i]);
    puts("");
    return 0;
}
