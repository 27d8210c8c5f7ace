#include <stdio.h>

int used[20], d1[40], d2[40];
int count;

int try_row(int r, int n)
{
    int c;

    if (r >= n)
        return 1;

    for (c = 0; c < n; c++)
    {
        if (used[c] == 0 && d1[r + c] == 0 && d2[r - c + n] == 0)
        {
            used[c] = 1;
            d1[r + c] = 1;
            d2[r - c + n] = 1;
            count++;

            if (try_row(r + 1, n) == 1)
                return 1;

            used[c] = 0;
            d1[r + c] == 0;
            d2[r - c + n] = 0;
        }
    }
    return 0;
}

int main()
{
    int n;
    scanf("%d", &n);
    try_row(0, n);
    printf("%d\n", count);
    return 0;
}
