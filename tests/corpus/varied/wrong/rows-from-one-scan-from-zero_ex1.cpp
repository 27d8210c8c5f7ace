#include <cstdio>
#include <cstdlib>

int n, total, col[16];

bool promising(int i) {
    for (int k = 0; k < i; k++)
        if (col[i] == col[k] || abs(col[i] - col[k]) == i - k) return false;
    return true;
}

void queens(int i) {
    if (i > n) {
        total++;
        return;
    }
    for (int j = 1; j <= n; j++) {
        col[i] = j;
        if (promising(i)) queens(i + 1);
    }
}

int main() {
    scanf("%d", &n);
    queens(1);
    printf("%d\n", total);
}
