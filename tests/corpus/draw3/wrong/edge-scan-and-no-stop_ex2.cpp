#include <iostream>
#include <vector>

int n;
bool board[12][12];
std::vector<int> result;

bool check(int y, int x) {
    for (int i = 0; i < y; i++)
        if (board[i][x]) return false;
    for (int i = y - 1, j = x - 1; i >= 0 && j > 0; i--, j--)
        if (board[i][j]) return false;
    for (int i = y - 1, j = x + 1; i >= 0 && j < n; i--, j++)
        if (board[i][j]) return false;
    return true;
}

void dfs(int y) {
    if (y == n) {
        result.clear();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (board[i][j]) result.push_back(j);
        return;
    }
    for (int x = 0; x < n; x++) {
        if (check(y, x)) {
            board[y][x] = true;
            dfs(y + 1);
            board[y][x] = false;
        }
    }
}

int main() {
    std::cin >> n;
    dfs(0);
    if (result.empty()) std::cout << "none";
    for (int c : result) std::cout << c << ' ';
    std::cout << '\n';
}
