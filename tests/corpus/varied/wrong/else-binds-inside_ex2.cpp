#include <cstdlib>
#include <vector>
using namespace std;

bool valid(vector<int>& p, int c) {
    int r = p.size();
    for (int i = 0; i < r; i++) {
        if (p[i] != c)
            if (abs(p[i] - c) == r - i) return false;
        else
            return false;
    }
    return true;
}

bool build(vector<int>& p, int n) {
    if ((int)p.size() == n) return true;
    for (int c = 0; c < n; c++) {
        if (!valid(p, c)) continue;
        p.push_back(c);
        if (build(p, n)) return true;
        p.pop_back();
    }
    return false;
}

vector<int> solve(int n) {
    vector<int> p;
    build(p, n);
    return p;
}
