#include <cstdlib>
#include <vector>
using namespace std;

bool extend(vector<int>& q, int n) {
    int r = q.size();
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        bool ok = true;
        for (int i = 0; i < r; i++)
            if (q[i] == c || abs(q[i] - c) == r - i) ok = false;
        if (!ok) continue;
        q.push_back(c);
        if (extend(q, n)) return true;
        q.erase(q.begin());
    }
    return false;
}

vector<int> solve(int n) {
    vector<int> q;
    extend(q, n);
    return q;
}
