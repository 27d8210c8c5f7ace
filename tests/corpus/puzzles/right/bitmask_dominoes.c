#include <stdio.h>

typedef unsigned long long u64;
int h, w;

long tile(u64 open) {
    if (open == 0) return 1;
    int p = __builtin_ctzll(open);
    long ways = 0;
    if (p % w != w - 1 && (open >> (p + 1) & 1))
        ways += tile(open & ~(3ULL << p));
    if (open >> (p + w) & 1)
        ways += tile(open & ~(1ULL << p) & ~(1ULL << (p + w)));
    return ways;
}

int main(void) {
    char line[16];
    u64 open = 0;
    scanf("%d %d", &h, &w);
    for (int r = 0; r < h; r++) {
        scanf("%s", line);
        for (int c = 0; c < w; c++)
            if (line[c] == '.') open |= 1ULL << (r * w + c);
    }
    printf("%ld\n", tile(open));
    return 0;
}
