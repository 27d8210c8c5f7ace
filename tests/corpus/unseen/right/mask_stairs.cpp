#include <bits/stdc++.h>
using namespace std;

int n;
bool broken[40];

void go(int here, long long landed) {
    if (here == n) {
        for (int s = 1; s <= n; s++)
            if (landed >> s & 1) cout << s << ' ';
        cout << '\n';
    }
    for (int s = here + 1; s <= min(n, here + 3); s++)
        if (!broken[s]) go(s, landed | 1LL << s);
}

int main() {
    cin >> n;
    for (int step; cin >> step;) broken[step] = true;
    go(0, 0);
    cout << "end\n";
}
