#include <cstdlib>
#include <iostream>
int n, x[16], tries;

bool promising(int row, int col) {
    if (row == 0) return true;
    for (int i = 0; i < row; i++) {
        if (x[i] != col && std::abs(x[i] - col) != row - i) return true;
    }
    return false;
}

bool queens(int row) {
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        if (promising(row, col)) {
            x[row] = col;
            tries++;
            if (queens(row + 1)) return true;
        }
    }
    return false;
}

int main() {
    std::cin >> n;
    queens(0);
    std::cout << tries << "\n";
}
