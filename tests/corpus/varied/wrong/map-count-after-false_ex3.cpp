#include <map>
using namespace std;

map<int, bool> file, sum, diff;
int moves;

bool dive(int y, int n) {
    if (y == n) return true;
    for (int x = 0; x < n; x++) {
        if (file.count(x) || sum.count(x + y) || diff.count(x - y)) continue;
        file[x] = sum[x + y] = diff[x - y] = true;
        moves++;
        if (dive(y + 1, n)) return true;
        file[x] = sum[x + y] = diff[x - y] = false;
    }
    return false;
}

int solve(int n) {
    dive(0, n);
    return moves;
}
