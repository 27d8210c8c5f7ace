#include "stdafx.h"
#include <Windows.h>
#include <iostream>
using namespace std;

int data[16];
unsigned __int64 total;

void go(int row, int n) {
    if (row == n) { total++; return; }
    for (int col = 0; col < n; col++) {
        bool ok = true;
        for (int r = 0; r < row; r++)
            if (data[r] == col || fabs(data[r] - col) == row - r) ok = false;
        if (!ok) continue;
        data[row] = col;
        go(row + 1, n);
    }
}

int _tmain(int argc, _TCHAR* argv[]) {
    int n;
    cin >> n;
    go(0, n);
    cout << total << endl;
    system("pause");
    return 0;
}
