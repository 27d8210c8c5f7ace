#include <stdio.h>
#define ABS(x) (x < 0 ? -x : x)

int n, s[12][12], team[12];
int min = 99999;

void divide(int idx, int cnt)
{
    if (idx == n) {
        int a = 0, b = 0, d;
        if (cnt == 0 || cnt == n) return;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (team[i] == 1 && team[j] == 1) a += s[i][j];
                if (team[i] == 2 && team[j] == 2) b += s[i][j];
            }
        }
        d = ABS(a - b);
        if (d < min) min = d;
        return;
    }
    team[idx] = 1;
    divide(idx + 1, cnt + 1);
    team[idx] = 2;
    divide(idx + 1, cnt);
}

int main()
{
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &s[i][j]);
    divide(0, 0);
    printf("%d", min);
    return 0;
}
