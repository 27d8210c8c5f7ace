#include <cstdio>
#include <cstdlib>

int n, total, col[16];

bool promising(int r) {
    for (int i = 0; i < r; i++)
        if (col[i] == col[r] || abs(col[i] - col[r]) == r - i) return false;
    return true;
}

void queens(int r) {
    if (r == n) {
        total++;
        return;
    }
    for (int c = 0; c < n; c++) {
        col[r] = c;
        promising(r);
        queens(r + 1);
    }
}

int main() {
    scanf("%d", &n);
    queens(0);
    printf("%d\n", total);
}
