#include <cstdio>
int n, k, moves, x[20];
bool a[20], b[40], c[40];
int main() {
    scanf("%d", &n);
    int t;
enter:
    if (k == n) goto done;
    t = 0;
attempt:
    if (a[t] || b[t + k] || c[t - k + n]) goto again;
    a[t] = b[t + k] = c[t - k + n] = true;
    x[k++] = t;
    ++moves;
    goto enter;
again:
    if (++t < n) goto attempt;
    if (k == 0) goto done;
    t = x[--k];
    a[t] = b[t + k] = c[t - k + n] = false;
    goto again;
done:
    printf("%d\n", moves);
}
