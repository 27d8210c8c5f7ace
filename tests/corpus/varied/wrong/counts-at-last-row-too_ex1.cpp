#include <cstdio>
#include <cstdlib>

int n, cnt, at[40];

int good(int r, int c) {
    for (int p = 0; p < r; p++)
        if (at[p] == c || abs(at[p] - c) == r - p) return 0;
    return 1;
}

void back(int r) {
    if (r >= n - 1) cnt++;
    for (int c = 0; c < n; c++) {
        if (good(r, c)) {
            at[r] = c;
            back(r + 1);
        }
    }
}

int main() {
    scanf("%d", &n);
    back(0);
    printf("%d\n", cnt);
}
