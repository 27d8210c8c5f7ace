#include <stdio.h>

int K;
char op[10];
int num[11], visit[11];
long long maxv = 0;
long long minv = 0;

void dfs(int depth, long long value) {
    int i;
    if (depth == K + 1) {
        if (value > maxv) maxv = value;
        if (value < minv) minv = value;
        return;
    }
    for (i = 0; i <= 9; i++) {
        if (visit[i] == 1) continue;
        if (depth == 0
            || (op[depth - 1] == '<' && num[depth - 1] < i)
            || (op[depth - 1] == '>' && num[depth - 1] > i)) {
            visit[i] = 1;
            num[depth] = i;
            dfs(depth + 1, value * 10 + i);
            visit[depth] = 0;
        }
    }
}

int main() {
    int i;
    scanf("%d", &K);
    for (i = 0; i < K; i++) scanf(" %c", &op[i]);
    dfs(0, 0);
    printf("%0*lld\n", K + 1, maxv);
    printf("%0*lld\n", K + 1, minv);
    return 0;
}
