#include <stdio.h>

// Returns the number of solutions on an n×n board.
// n×n 보드의 해가 몇 개인지 반환해요.
int solve(int n) {
    return 0;
}

int main(void) {
    printf("%d\n", solve(3));
}
