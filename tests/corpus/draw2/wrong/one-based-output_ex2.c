#include <stdio.h>
#include <stdlib.h>

int N;
int col[32];

int promising(int i) {
    int k = 1;
    while (k < i) {
        if (col[i] == col[k] || abs(col[i] - col[k]) == i - k) return 0;
        k++;
    }
    return 1;
}

int queens(int i) {
    if (i > N) return 1;
    for (int j = 1; j <= N; j++) {
        col[i] = j;
        if (promising(i) && queens(i + 1)) return 1;
    }
    return 0;
}

int main(void) {
    scanf("%d", &N);
    printf("[");
    if (queens(1)) {
        for (int i = 1; i <= N; i++) {
            if (i > 1) printf(", ");
            printf("%d", col[i]);
        }
    }
    printf("]\n");
    return 0;
}
