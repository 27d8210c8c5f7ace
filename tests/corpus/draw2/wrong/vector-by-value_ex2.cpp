#include <cmath>
#include <vector>
using namespace std;

bool conflict(const vector<int>& v, int r, int c) {
    for (int i = 0; i < r; i++)
        if (v[i] == c || abs(v[i] - c) == r - i) return true;
    return false;
}

bool dfs(vector<int> v, int r, int n) {
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        if (conflict(v, r, c)) continue;
        v[r] = c;
        if (dfs(v, r + 1, n)) return true;
    }
    return false;
}

vector<int> solve(int n) {
    vector<int> v(n);
    if (!dfs(v, 0, n)) return {};
    return v;
}
