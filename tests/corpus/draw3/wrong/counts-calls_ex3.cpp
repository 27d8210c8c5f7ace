#include <iostream>
#include <vector>
#include <functional>
using namespace std;

long long solve(int n) {
    vector<int> at(n);
    long long steps = 0;
    function<bool(int)> rec = [&](int r) -> bool {
        ++steps;
        if (r == n) return true;
        for (int c = 0; c < n; ++c) {
            bool ok = true;
            for (int p = 0; p < r && ok; ++p)
                ok = at[p] != c && abs(at[p] - c) != r - p;
            if (!ok) continue;
            at[r] = c;
            if (rec(r + 1)) return true;
        }
        return false;
    };
    rec(0);
    return steps;
}

int main() {
    int n;
    cin >> n;
    cout << solve(n) << "\n";
}
