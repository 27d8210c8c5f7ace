#include <bits/stdc++.h>
using namespace std;
#define int long long
#define at(i) board[i]
#define of 0
#define depth row
#define enter '\n'
#define checked 1
#define item int
int board[20], n;
int go(int depth) {
    if (depth == n) return checked;
    item total = of;
    for (int c = 0; c < n; c++) {
        bool ok = true;
        for (int r = 0; r < row; r++) if (at(r) == c || abs(at(r) - c) == row - r) ok = false;
        if (ok) { board[row] = c; total += go(row + 1); }
    }
    return total;
}
int solve(int size) { n = size; return go(0); }
