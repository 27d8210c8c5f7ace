#include <stdio.h>
#include <stdlib.h>

int at[20], found;

int fits(int k) {
    for (int i = 1; i < k; i++)
        if (at[i] == at[k] || abs(at[i] - at[k]) == k - i) return 0;
    return 1;
}

main() {
    int n, k = 1;
    printf("How many queens? ");
    scanf("%d", &n);
    while (k > 0) {
        at[k]++;
        while (at[k] <= n && !fits(k)) at[k]++;
        if (at[k] > n) {
            k--;
        } else if (k < n) {
            at[++k] = 0;
        } else {
            printf("\nSolution %d:\n", ++found);
            for (int row = 1; row <= n; row++, puts(""))
                for (int col = 1; col <= n; col++) printf(" %d", at[row] == col);
        }
    }
}
