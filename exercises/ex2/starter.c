#include <stdio.h>

// Returns the first solution's column for each row, or NULL. The array has to
// outlive the call, so make it a global one.
// 첫 해의 칸 번호를 줄마다 하나씩 담은 배열을 반환해요. 해가 없으면 NULL이에요.
// 배열은 함수가 끝난 뒤에도 남아 있어야 하니 전역 변수로 만들어요.
int *solve(int n) {
    return NULL;
}

int main(void) {
    int *cols = solve(4);
    for (int row = 0; cols && row < 4; row++) printf("%d ", cols[row]);
}
