#include <vector>
#include <algorithm>
using namespace std;

const int INF = 987654321;
vector<vector<int>> W;
bool visited[12];
int n, ans;

void tsp(int cur, int cnt, int sum) {
    if (sum >= ans) return; // 가지치기
    if (cnt == n) {
        if (W[cur][0] != 0) ans = min(ans, sum + W[cur][0]);
        return;
    }
    for (int next = 0; next < n; next++) {
        if (visited[next] || W[cur][next] == 0) continue;
        visited[next] = true;
        tsp(next, cnt + 1, sum + W[cur][next]);
        visited[next] = false;
    }
}

int solve(vector<vector<int>> cost) {
    W = cost;
    n = cost.size();
    ans = INF;
    tsp(0, 1, 0);
    return ans == INF ? -1 : ans;
}
