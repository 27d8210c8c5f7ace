#include <iostream>

#include "Board.hpp"

int main() {
    int n;
    std::cout << "Size: ";
    std::cin >> n;
    Board board(n);
    if (!board.fill(0)) {
        std::cout << "Keine Loesung" << std::endl;
        return 0;
    }
    for (int col : board.cols) {
        for (int at = 0; at < n; at++) std::cout << (at == col ? "Q " : ". ");
        std::cout << std::endl;
    }
}
