#include <iostream>
#include <string>
#include <vector>

const int DOWN[] = {-1, 0, 1, 0};
const int ACROSS[] = {0, 1, 0, -1};

int main() {
    int rows, cols, row, col, steps;
    std::cin >> rows >> cols >> row >> col >> steps;
    std::vector<std::string> grid(rows);
    for (auto& line : grid) std::cin >> line;

    int facing = 0;
    for (int step = 0; step <= steps; step++) {
        bool white = grid[row][col] == '.';
        facing = (facing + (white ? 1 : 3)) % 4;
        grid[row][col] = white ? '#' : '.';
        row = (row + DOWN[facing] + rows) % rows;
        col = (col + ACROSS[facing] + cols) % cols;
    }

    for (const auto& line : grid) std::cout << line << "\n";
    std::cout << row << " " << col << "\n";
}
