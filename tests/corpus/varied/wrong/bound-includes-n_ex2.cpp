#include <set>
#include <vector>

std::set<int> cols, sums, diffs;
std::vector<int> path;

bool go(int r, int n) {
    if (r == n) return true;
    for (int c = 0; c <= n; c++) {
        if (cols.count(c) || sums.count(r + c) || diffs.count(r - c)) continue;
        cols.insert(c), sums.insert(r + c), diffs.insert(r - c);
        path.push_back(c);
        if (go(r + 1, n)) return true;
        path.pop_back();
        cols.erase(c), sums.erase(r + c), diffs.erase(r - c);
    }
    return false;
}

std::vector<int> solve(int n) {
    go(0, n);
    return path;
}
