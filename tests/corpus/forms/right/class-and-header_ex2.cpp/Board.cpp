#include "Board.hpp"

#include <cstdlib>

Board::Board(int size) : cols(size), n(size) {}

bool Board::allows(int row, int col) const {
    for (int r = 0; r < row; r++)
        if (cols[r] == col || std::abs(cols[r] - col) == row - r) return false;
    return true;
}

bool Board::fill(int row) {
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        if (!allows(row, col)) continue;
        cols[row] = col;
        if (fill(row + 1)) return true;
    }
    return false;
}
