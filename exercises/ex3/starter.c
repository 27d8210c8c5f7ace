#include <stdio.h>

// Returns the number of placements until the first solution.
// 첫 해를 찾을 때까지 퀸을 놓은 횟수를 반환해요.
int solve(int n) {
    return 0;
}

int main(void) {
    printf("%d\n", solve(8));
}
