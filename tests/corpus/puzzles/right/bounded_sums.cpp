#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> way;
    auto go = [&](auto&& self, int low, int left) -> void {
        if (left == 0) {
            for (size_t i = 0; i < way.size(); i++) cout << (i ? " " : "") << way[i];
            cout << endl;
            return;
        }
        if ((low + k) * (k - low + 1) / 2 < left) return;
        for (int x = low; x <= min(k, left); x++) {
            way.push_back(x);
            self(self, x + 1, left - x);
            way.pop_back();
        }
    };
    go(go, 1, n);
}
