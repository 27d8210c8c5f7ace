#include <cstdio>

int N, ans;
bool vertical[20], diagonal[60];

void queen(int r) {
    if (r == N) {
        ++ans;
        return;
    }
    for (int c = 0; c < N; ++c) {
        if (vertical[c] || diagonal[r + c] || diagonal[r - c + N]) continue;
        vertical[c] = diagonal[r + c] = diagonal[r - c + N] = true;
        queen(r + 1);
        vertical[c] = diagonal[r + c] = diagonal[r - c + N] = false;
    }
}

int main() {
    scanf("%d", &N);
    queen(0);
    printf("%d", ans);
}
