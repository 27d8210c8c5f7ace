#include <cstdlib>
#include <iostream>
using namespace std;

int N, total, i;
int col[16];

bool check(int level) {
    for (int k = 0; k < level; k++)
        if (col[k] == col[level] || abs(col[level] - col[k]) == level - k) return false;
    return true;
}

void nqueen(int x) {
    if (x == N) {
        total++;
        return;
    }
    for (i = 0; i < N; i++) {
        col[x] = i;
        if (check(x)) nqueen(x + 1);
    }
}

int main() {
    cin >> N;
    nqueen(0);
    cout << total;
}
