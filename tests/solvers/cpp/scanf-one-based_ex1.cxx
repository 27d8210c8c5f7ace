#include <stdio.h>
#include <stdlib.h>
int n, count, at[16];

int promising(int y) {
    for (int k = 1; k < y; k++)
        if (at[k] == at[y] || abs(at[k] - at[y]) == y - k) return 0;
    return 1;
}

void go(int y) {
    if (promising(y)) {
        if (y == n) count++;
        else
            for (int x = 1; x <= n; x++) {
                at[y + 1] = x;
                go(y + 1);
            }
    }
}

int main() {
    freopen("input.txt", "r", stdin);
    scanf("%d", &n);
    go(0);
    printf("%d", count);
}
