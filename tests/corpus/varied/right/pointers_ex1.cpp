#include <cstdio>
char file[32], rise[64], fall[64];
int n;
int go(char *a, char *b, int left) {
    if (!left) return 1;
    int sum = 0;
    for (char *p = file, *x = a, *y = b; p != file + n; ++p, ++x, ++y) {
        if (*p || *x || *y) continue;
        *p = *x = *y = 1;
        sum += go(a + 1, b - 1, left - 1);
        *p = *x = *y = 0;
    }
    return sum;
}
int main() {
    scanf("%d", &n);
    printf("%d\n", go(rise, fall + 31, n));
}
