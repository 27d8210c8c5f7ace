#include <iostream>
#include <string>
#include <vector>
using namespace std;

int h, w;
vector<string> g;
bool seen[6][6];

void backtrack(int depth) {
    if (depth == h) return;
    for (int c = 0; c < 2; c++) {
        if (seen[depth][c]) continue;
        seen[depth][c] = true;
        backtrack(depth + 1);
        seen[depth][c] = false;
    }
}

int main() {
    cin >> h >> w;
    g.resize(h);
    for (auto& s : g) cin >> s;
    backtrack(0);
    vector<long long> dp(1 << w);
    dp[0] = 1;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) {
            vector<long long> next(1 << w);
            for (int m = 0; m < 1 << w; m++) {
                if (m >> c & 1) next[m ^ 1 << c] += dp[m];
                else if (g[r][c] == '#') next[m] += dp[m];
                else {
                    if (r + 1 < h && g[r + 1][c] == '.') next[m | 1 << c] += dp[m];
                    if (c + 1 < w && g[r][c + 1] == '.' && !(m >> (c + 1) & 1)) next[m | 2 << c] += dp[m];
                }
            }
            dp = next;
        }
    cout << dp[0] << "\n";
}
