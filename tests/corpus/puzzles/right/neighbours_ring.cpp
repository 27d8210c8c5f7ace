#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    set<int> primes{3, 5, 7, 11, 13, 17, 19};
    vector<vector<int>> next(n + 1);
    for (int a = 1; a <= n; a++)
        for (int b = 2; b <= n; b++)
            if (primes.count(a + b)) next[a].push_back(b);
    vector<int> ring;
    function<void(int)> visit = [&](int x) {
        if (count(ring.begin(), ring.end(), x)) return;
        ring.push_back(x);
        if ((int)ring.size() == n && primes.count(x + 1)) {
            for (int y : ring) cout << y << ' ';
            cout << '\n';
        }
        for (int y : next[x]) visit(y);
        ring.pop_back();
    };
    visit(1);
    cout << "end" << endl;
}
