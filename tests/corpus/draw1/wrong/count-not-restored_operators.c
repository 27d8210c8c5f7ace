#include <stdio.h>
#include <limits.h>

int n, num[12], cnt[4], pick[12];
int max = INT_MIN, min = INT_MAX;

int calculate(void)
{
    int i, r = num[0];
    for (i = 0; i < n - 1; i++) {
        if (pick[i] == 0) r = r + num[i + 1];
        else if (pick[i] == 1) r = r - num[i + 1];
        else if (pick[i] == 2) r = r * num[i + 1];
        else r = r / num[i + 1];
    }
    return r;
}

void choose(int d)
{
    int i;
    if (d == n - 1) {
        int r = calculate();
        if (r > max) max = r;
        if (r < min) min = r;
        return;
    }
    for (i = 0; i < 4; i++) {
        if (cnt[i] > 0) {
            cnt[i]--;
            pick[d] = i;
            choose(d + 1);
        }
    }
}

int main(void)
{
    int i;
    scanf("%d", &n);
    for (i = 0; i < n; i++) scanf("%d", &num[i]);
    for (i = 0; i < 4; i++) scanf("%d", &cnt[i]);
    choose(0);
    printf("%d\n%d\n", max, min);
    return 0;
}
