#include <iostream>
struct Square { unsigned hits : 5; unsigned queen : 1; } board[12][12];
int n;
template <int By> void touch(int r, int c) {
    board[r][c].queen = By > 0;
    for (int y = r + 1; y < n; y++)
        for (int x = 0; x < n; x++)
            if (x == c || x - c == y - r || c - x == y - r) board[y][x].hits += By;
}
int run(int r, bool& solved) {
    int count = 0;
    solved = r == n;
    for (int c = 0; c < n; c++) {
        if (solved) break;
        if (board[r][c].hits == 0) {
            touch<1>(r, c);
            count += 1 + run(r + 1, solved);
            if (!solved) touch<-1>(r, c);
        }
    }
    return count;
}
int main() { bool solved; std::cin >> n; std::cout << run(0, solved) << "\n"; }
