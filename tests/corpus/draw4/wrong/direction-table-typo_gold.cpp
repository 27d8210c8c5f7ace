#include <vector>
#include <cstring>
using namespace std;

// 상 우 하 좌
const int dr[4] = {-1, 0, 1, 1};
const int dc[4] = {0, 1, 0, -1};

int R, C, maxGold;
bool chk[8][8];
vector<vector<int>> g;

void move_to(int r, int c, int sum)
{
    chk[r][c] = true;
    sum += g[r][c];
    if (sum > maxGold) maxGold = sum;

    for (int d = 0; d < 4; d++)
    {
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
        if (chk[nr][nc] || g[nr][nc] == 0) continue;
        move_to(nr, nc, sum);
    }
    chk[r][c] = false;
}

int solve(vector<vector<int>> grid)
{
    g = grid;
    R = g.size();
    C = g[0].size();
    maxGold = 0;
    memset(chk, 0, sizeof chk);
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (g[r][c] > 0) move_to(r, c, 0);
    return maxGold;
}
