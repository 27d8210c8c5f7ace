#include <vector>
using namespace std;

bool open(const vector<vector<int>>& b, int r, int c) {
    int n = b.size();
    for (int d = 1; d <= r; d++) {
        if (b[r - d][c]) return false;
        if (c - d >= 0 && b[r - d][c - d]) return false;
        if (c + d < n && b[r - d][c + d]) return false;
    }
    return true;
}

bool go(vector<vector<int>>& b, vector<int>& out, int r) {
    int n = b.size();
    if (r == n) return true;
    auto line = b[r];
    for (int c = 0; c < n; c++) {
        if (!open(b, r, c)) continue;
        line[c] = 1;
        out.push_back(c);
        if (go(b, out, r + 1)) return true;
        out.pop_back();
        line[c] = 0;
    }
    return false;
}

vector<int> solve(int n) {
    vector<vector<int>> b(n, vector<int>(n));
    vector<int> out;
    go(b, out, 0);
    return out;
}
