#include <cstdlib>

int queen[20];
long long placements;

bool promising(int row, int col) {
    for (int i = 0; i < row; i++)
        if (queen[i] == col || abs(queen[i] - col) == row - i) return false;
    return true;
}

int backtrack(int row, int n) {
    if (row == n) return 1;
    for (int col = 0; col < n; col++) {
        if (!promising(row, col)) continue;
        queen[row] = col;
        placements++;
        if (backtrack(row + 1, n)) return 1;
    }
    return 0;
}

long long solve(int n) {
    return backtrack(0, n);
}
