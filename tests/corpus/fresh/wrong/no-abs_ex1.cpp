#include <iostream>
using namespace std;

int n, res;
int pos[15];

bool can(int y, int x) {
    for (int k = 0; k < y; k++) {
        if (pos[k] == x) return false;
        if (x - pos[k] == y - k) return false;
    }
    return true;
}

void bt(int y) {
    if (y == n) {
        res++;
        return;
    }
    for (int x = 0; x < n; x++) {
        if (can(y, x)) {
            pos[y] = x;
            bt(y + 1);
        }
    }
}

int main() {
    cin >> n;
    bt(0);
    cout << res << endl;
    return 0;
}
