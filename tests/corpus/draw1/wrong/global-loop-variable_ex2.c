#include <stdio.h>

int n, i;
int pos[20];
int flag_a[20], flag_b[40], flag_c[40];

int set(int row)
{
    if (row == n)
        return 1;
    for (i = 0; i < n; i++) {
        if (!flag_a[i] && !flag_b[row + i] && !flag_c[row - i + n - 1]) {
            pos[row] = i;
            flag_a[i] = flag_b[row + i] = flag_c[row - i + n - 1] = 1;
            if (set(row + 1))
                return 1;
            flag_a[i] = flag_b[row + i] = flag_c[row - i + n - 1] = 0;
        }
    }
    return 0;
}

int main()
{
    scanf("%d", &n);
    if (set(0)) {
        for (i = 0; i < n; i++)
            printf("%d ", pos[i]);
        printf("\n");
    } else {
        printf("none\n");
    }
    return 0;
}
