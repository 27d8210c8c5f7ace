#include <string.h>

static int used[50], d1[50], d2[50];
static int total;

static int try_row(int r, int n)
{
    int c;

    if (r == n) return 1;

    for (c = 0; c <= n; c++)
    {
        if (used[c] == 0 && d1[r + c] == 0 && d2[r - c + 20] == 0)
        {
            used[c] = 1; d1[r + c] = 1; d2[r - c + 20] = 1;
            total = total + 1;
            if (try_row(r + 1, n) == 1) return 1;
            used[c] = 0; d1[r + c] = 0; d2[r - c + 20] = 0;
        }
    }
    return 0;
}

int solve(int n)
{
    memset(used, 0, sizeof(used));
    memset(d1, 0, sizeof(d1));
    memset(d2, 0, sizeof(d2));
    total = 0;
    try_row(0, n);
    return total;
}
