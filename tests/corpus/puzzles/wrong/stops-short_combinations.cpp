#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> ways;
vector<int> way;

void go(int x, int n, int m) {
    if ((int)way.size() == m) {
        ways.push_back(way);
        return;
    }
    if (x >= n) return;
    way.push_back(x);
    go(x + 1, n, m);
    way.pop_back();
    go(x + 1, n, m);
}

vector<vector<int>> solve(int n, int m) {
    go(1, n, m);
    return ways;
}
