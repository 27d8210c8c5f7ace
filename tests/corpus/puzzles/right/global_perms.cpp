#include <bits/stdc++.h>
using namespace std;

bool used[10];
int total;

void go(int depth, int n) {
    if (depth == n) {
        total++;
        return;
    }
    for (int i = 0; i < n; i++) {
        if (used[i]) continue;
        used[i] = true;
        go(depth + 1, n);
        used[i] = false;
    }
}

int solve(int n) {
    go(0, n);
    return total;
}
