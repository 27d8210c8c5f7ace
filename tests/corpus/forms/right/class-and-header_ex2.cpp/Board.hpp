#pragma once
#include <vector>

class Board {
public:
    explicit Board(int size);
    bool fill(int row);
    std::vector<int> cols;

private:
    bool allows(int row, int col) const;
    int n;
};
