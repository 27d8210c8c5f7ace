#include <iostream>
int a[20], b[40], c[40], x[20];
int main() {
    int n, l, t, placed = 0;
    std::cin >> n;
    l = 1;
enter:
    if (l > n) goto done;
    t = 1;
attempt:
    if (a[t] || b[t + l - 1] || c[t - l + n]) goto again;
    a[t] = b[t + l - 1] = c[t - l + n] = 1;
    x[l++] = t;
    placed++;
    goto enter;
again:
    if (t < n) { t++; goto attempt; }
    if (--l > 0) {
        t = x[l];
        a[t] = b[t + l - 1] = c[t - l + n] = 0;
        goto again;
    }
done:
    std::cout << placed << '\n';
}
