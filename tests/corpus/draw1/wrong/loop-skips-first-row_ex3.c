#include <stdio.h>
#include <stdlib.h>

int q[16];

int ok(int r, int c) {
    for (int k = 1; k < r; k++) {
        if (q[k] == c || abs(q[k] - c) == r - k) return 0;
    }
    return 1;
}

int main(void) {
    int n, r = 0, c = 0, moves = 0;
    scanf("%d", &n);

    while (r >= 0 && r < n) {
        while (c < n && !ok(r, c)) c++;
        if (c < n) {
            q[r] = c;
            moves++;
            r++;
            c = 0;
        } else {
            // 윗줄로 돌아간다
            r--;
            if (r >= 0) {
                c = q[r] + 1;
                moves++;
            }
        }
    }
    printf("%d\n", moves);
    return 0;
}
