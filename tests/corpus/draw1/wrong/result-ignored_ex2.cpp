#include <vector>
#include <cstdlib>
using namespace std;

bool isSafe(const vector<int>& q, int c) {
    int r = q.size();
    for (int i = 0; i < r; ++i) {
        if (q[i] == c || abs(q[i] - c) == r - i) return false;
    }
    return true;
}

bool dfs(vector<int>& q, int n) {
    if ((int)q.size() == n) return true;
    for (int c = 0; c < n; ++c) {
        if (!isSafe(q, c)) continue;
        q.push_back(c);
        dfs(q, n);
        q.pop_back();
    }
    return false;
}

vector<int> solve(int n) {
    vector<int> q;
    if (dfs(q, n)) return q;
    return {};
}
