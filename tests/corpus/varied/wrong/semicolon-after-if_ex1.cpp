#include <iostream>
#include <cstdlib>
int size, rows[16], found;

bool safe(int r) {
    for (int i = 0; i < r; i++)
        if (rows[i] == rows[r] || std::abs(rows[i] - rows[r]) == r - i) return false;
    return true;
}

void put(int r) {
    if (r == size) {
        found++;
        return;
    }
    for (int c = 0; c < size; c++) {
        rows[r] = c;
        if (safe(r));
        put(r + 1);
    }
}

int main() {
    std::cin >> size;
    put(0);
    std::cout << found;
}
