#include <iostream>
#include <vector>

// Returns the number of solutions on an n×n board.
// n×n 보드의 해가 몇 개인지 반환해요.
int solve(int n) {
    return 0;
}

int main() {
    std::cout << solve(3) << std::endl;
}
