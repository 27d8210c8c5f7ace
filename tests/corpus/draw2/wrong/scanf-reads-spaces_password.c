#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int L, C;
char a[20], pw[20];

int cmp(const void *x, const void *y) {
    return *(const char *)x - *(const char *)y;
}

void dfs(int from, int len) {
    if (len == L) {
        int v = 0;
        for (int i = 0; i < L; i++)
            if (strchr("aeiou", pw[i])) v++;
        if (v >= 1 && L - v >= 2) printf("%s\n", pw);
        return;
    }
    for (int i = from; i < C; i++) {
        pw[len] = a[i];
        dfs(i + 1, len + 1);
    }
}

int main(void) {
    scanf("%d %d", &L, &C);
    for (int i = 0; i < C; i++)
        scanf("%c", &a[i]);
    qsort(a, C, 1, cmp);
    dfs(0, 0);
    return 0;
}
