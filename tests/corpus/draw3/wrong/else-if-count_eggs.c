#include <stdio.h>

int n, ans;
int dur[8], wei[8];

void hit(int k, int cnt)
{
    if (cnt > ans)
        ans = cnt;
    if (k == n)
        return;
    if (dur[k] <= 0) {
        hit(k + 1, cnt);
        return;
    }
    for (int j = 0; j < n; j++) {
        int now = cnt;
        if (j == k || dur[j] <= 0)
            continue;
        dur[k] -= wei[j];
        dur[j] -= wei[k];
        if (dur[k] <= 0)
            now++;
        else if (dur[j] <= 0)
            now++;
        hit(k + 1, now);
        dur[k] += wei[j];
        dur[j] += wei[k];
    }
}

int main(void)
{
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d %d", &dur[i], &wei[i]);
    hit(0, 0);
    printf("%d\n", ans);
    return 0;
}
