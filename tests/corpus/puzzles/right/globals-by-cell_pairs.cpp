#include <optional>
#include <vector>
using namespace std;

int n;
vector<int> nums, row;
vector<bool> used;

bool dfs(int pos) {
    if (pos == 2 * n) return true;
    if (row[pos] != 0) return dfs(pos + 1);
    for (int i = 0; i < n; i++) {
        int other = pos + nums[i] + 1;
        if (used[i] || other >= 2 * n || row[other] != 0) continue;
        used[i] = true;
        row[pos] = row[other] = nums[i];
        if (dfs(pos + 1)) return true;
        row[pos] = row[other] = 0;
        used[i] = false;
    }
    return false;
}

optional<vector<int>> solve(vector<int> numbers) {
    nums = numbers;
    n = nums.size();
    row.assign(2 * n, 0);
    used.assign(n, false);
    if (dfs(0)) return row;
    return nullopt;
}
