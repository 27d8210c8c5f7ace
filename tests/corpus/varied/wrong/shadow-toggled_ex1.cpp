#include <iostream>
using namespace std;

int n, answer;
bool shadow[15][15];

void flip(int r, int c) {
    for (int k = 1; r + k < n; k++) {
        shadow[r + k][c] ^= true;
        if (c >= k) shadow[r + k][c - k] ^= true;
        if (c + k < n) shadow[r + k][c + k] ^= true;
    }
}

void go(int r) {
    if (r == n) { answer++; return; }
    for (int c = 0; c < n; c++) {
        if (shadow[r][c]) continue;
        flip(r, c);
        go(r + 1);
        flip(r, c);
    }
}

int main() {
    cin >> n;
    go(0);
    cout << answer;
}
