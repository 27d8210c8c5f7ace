#include <iostream>
#include <vector>

// Returns the first solution's column for each row, or an empty list.
// 첫 해의 칸 번호를 줄마다 하나씩 반환해요. 해가 없으면 빈 리스트예요.
std::vector<int> solve(int n) {
    return {};
}

int main() {
    for (int col : solve(4)) std::cout << col << ' ';
}
