#include <iostream>
#define FOR(i, from, to) for (int i = (from); i < (to); i++)
#define rep(i, to) FOR(i, 0, to)
#define F(i, to) for (int i = 0; i < (to); i++)
#define QUICK std::ios::sync_with_stdio(false);

int size, found, at[16];

void fill(int y) {
    if (y == size) {
        found++;
        return;
    }
    rep(x,size) {
        int safe = 1;
        F(k, y)
            if (at[k] == x || at[k] - k == x - y || at[k] + k == x + y) safe = 0;
        if (safe == 0) continue;
        at[y] = x;
        fill(y + 1);
    }
}

int main() {
    QUICK
    std::cin >> size;
    fill(0);
    std::cout << found;
}
