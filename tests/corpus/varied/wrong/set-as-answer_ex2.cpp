#include <set>
#include <vector>
using namespace std;
set<int> cols, up, down;
bool go(int r, int n) {
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        if (cols.count(c) || up.count(r + c) || down.count(r - c)) continue;
        cols.insert(c); up.insert(r + c); down.insert(r - c);
        if (go(r + 1, n)) return true;
        cols.erase(c); up.erase(r + c); down.erase(r - c);
    }
    return false;
}
vector<int> solve(int n) {
    go(0, n);
    return vector<int>(cols.begin(), cols.end());
}
