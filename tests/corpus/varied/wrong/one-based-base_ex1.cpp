#include <cstdio>
#include <cstdlib>
int n, ans, pos[17];

bool check(int k) {
    for (int i = 1; i < k; i++)
        if (pos[i] == pos[k] || abs(pos[i] - pos[k]) == k - i) return false;
    return true;
}

void queen(int k) {
    if (k == n) {
        ans++;
        return;
    }
    for (int i = 1; i <= n; i++) {
        pos[k] = i;
        if (check(k)) queen(k + 1);
    }
}

int main() {
    scanf("%d", &n);
    queen(1);
    printf("%d\n", ans);
}
