#include <cstdio>
#include <cstdlib>
int N, pos[32], answer;

bool check(int row, int col) {
    for (int i = 0; i < row; i++)
        if (pos[i] == col || abs(pos[i] - col) == row - i) return false;
    return true;
}

void nqueen(int row) {
    if (row >= N) {
        answer++;
        return;
    }
    for (int col = 0; col < N; col++) {
        if (check(row, col)) {
            pos[row] = col;
            nqueen(++row);
        }
    }
}

int main() {
    scanf("%d", &N);
    nqueen(0);
    printf("%d\n", answer);
}
