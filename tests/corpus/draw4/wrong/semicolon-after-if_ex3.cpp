#include <iostream>
#include <vector>
using namespace std;

struct Queen { int r, c; };

vector<Queen> qs;
long long placements;

bool canPlace(int r, int c) {
    for (auto& q : qs) {
        if (q.c == c) return false;
        if (q.r + q.c == r + c) return false;
        if (q.r - q.c == r - c) return false;
    }
    return true;
}

bool run(int r, int n) {
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        if (canPlace(r, c)) {
            qs.push_back({r, c});
            placements++;
            if (run(r + 1, n));
                return true;
            qs.pop_back();
        }
    }
    return false;
}

long long solve(int n) {
    qs.clear();
    placements = 0;
    run(0, n);
    return placements;
}
