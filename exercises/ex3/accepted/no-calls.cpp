#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, placements = 0;
    cin >> n;
    vector<bool> cols(n), d1(2 * n), d2(2 * n);
    auto fill = [&](auto&& self, int row) -> bool {
        if (row == n) return true;
        for (int col = 0; col < n; col++) {
            if (cols[col] || d1[row - col + n] || d2[row + col]) continue;
            cols[col] = d1[row - col + n] = d2[row + col] = true;
            placements++;
            if (self(self, row + 1)) return true;
            cols[col] = d1[row - col + n] = d2[row + col] = false;
        }
        return false;
    };
    fill(fill, 0);
    cout << placements << endl;
}
