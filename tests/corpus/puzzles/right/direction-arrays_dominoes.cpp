#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int dr[2] = {0, 1}, dc[2] = {1, 0};
int R, C;

long long countWays(vector<string>& g, int r, int c) {
    if (r == R) return 1;
    if (c == C) return countWays(g, r + 1, 0);
    if (g[r][c] != '.') return countWays(g, r, c + 1);
    long long total = 0;
    for (int d = 0; d < 2; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr >= R || nc >= C || g[nr][nc] != '.') continue;
        g[r][c] = g[nr][nc] = 'o';
        total += countWays(g, r, c + 1);
        g[r][c] = g[nr][nc] = '.';
    }
    return total;
}

int main() {
    cin >> R >> C;
    vector<string> g(R);
    for (auto& line : g) cin >> line;
    cout << countWays(g, 0, 0) << "\n";
}
