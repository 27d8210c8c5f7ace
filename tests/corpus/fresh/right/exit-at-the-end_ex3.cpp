#include <cstdlib>
#include <iostream>
#include <map>
using namespace std;
map<int, int> col, sum, diff;
int N;
void dfs(int depth = 1) {
    static int cnt = 0;
    if (depth > N) { cout << cnt; exit(0); }
    int i = 0;
    while (i++ < N) {
        if (col[i] + sum[depth + i] + diff[depth - i] > 0) continue;
        col[i]++, sum[depth + i]++, diff[depth - i]++;
        cnt++;
        dfs(depth + 1);
        col[i]--, sum[depth + i]--, diff[depth - i]--;
    }
}
int main() { cin >> N; dfs(); }
