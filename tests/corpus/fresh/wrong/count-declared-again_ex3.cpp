#include <vector>

std::vector<int> used, rise, fall;
int placements;

bool run(int r, int n) {
    int placements = 0;
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        if (used[c] + rise[r + c] + fall[r - c + n] > 0) continue;
        used[c]++, rise[r + c]++, fall[r - c + n]++;
        placements += 1;
        if (run(r + 1, n)) return true;
        used[c]--, rise[r + c]--, fall[r - c + n]--;
    }
    return false;
}

int solve(int n) {
    used.assign(n, 0);
    rise.assign(2 * n, 0);
    fall.assign(2 * n, 0);
    run(0, n);
    return placements;
}
