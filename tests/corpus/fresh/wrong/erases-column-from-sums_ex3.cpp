#include <set>
using namespace std;

set<int> cols, sums, diffs;
long long cnt = 0;

bool next(int r, int n) {
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        if (cols.count(c) || sums.count(r + c) || diffs.count(r - c)) continue;
        cols.insert(c);
        sums.insert(r + c);
        diffs.insert(r - c);
        cnt++;
        if (next(r + 1, n)) return true;
        cols.erase(c);
        sums.erase(c);
        diffs.erase(r - c);
    }
    return false;
}

long long solve(int n) {
    next(0, n);
    return cnt;
}
