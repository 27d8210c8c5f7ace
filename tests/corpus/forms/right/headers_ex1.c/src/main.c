#include <stdio.h>
#include "queens.h"

static int n;

int main(void) {
    scanf("%d", &n);
    printf("%ld\n", count(0, n));
    return 0;
}
