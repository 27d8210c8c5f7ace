#include <optional>
#include <vector>
using namespace std;

bool fillFrom(int pos, const vector<int>& nums, vector<int>& row, vector<bool>& used) {
    int size = row.size();
    while (pos < size && row[pos] != 0) pos++;
    if (pos == size) return true;
    for (size_t i = 0; i < nums.size(); i++) {
        int other = pos + nums[i] + 1;
        if (used[i] || other >= size || row[other] != 0) continue;
        used[i] = true;
        row[pos] = nums[i];
        row[other] = nums[i];
        if (fillFrom(pos + 1, nums, row, used)) return true;
        row[pos] = 0;
        row[other] = 0;
    }
    return false;
}

optional<vector<int>> solve(vector<int> numbers) {
    vector<int> row(2 * numbers.size(), 0);
    vector<bool> used(numbers.size(), false);
    if (fillFrom(0, numbers, row, used)) return row;
    return nullopt;
}
