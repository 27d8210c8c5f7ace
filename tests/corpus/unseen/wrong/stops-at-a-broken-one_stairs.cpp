#include <bits/stdc++.h>
using namespace std;

int n, way[40];
bool broken[40];

void dfs(int moves, int here) {
    if (here == n) {
        for (int i = 0; i < moves; i++) cout << way[i] << ' ';
        cout << '\n';
        return;
    }
    for (int d = 1; d <= 3; d++) {
        if (here + d > n) break;
        if (broken[here + d]) break;
        way[moves] = here + d;
        dfs(moves + 1, here + d);
    }
}

int main() {
    cin >> n;
    for (int step; cin >> step;) broken[step] = true;
    dfs(0, 0);
    cout << "end\n";
}
