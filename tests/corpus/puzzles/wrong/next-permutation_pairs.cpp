#include <algorithm>
#include <optional>
#include <vector>
using namespace std;

optional<vector<int>> solve(vector<int> numbers) {
    int size = 2 * numbers.size();
    sort(numbers.begin(), numbers.end());
    do {
        vector<int> row(2 * size + 2, 0);
        int p = 0;
        for (int k : numbers) {
            while (row[p]) p++;
            row[p] = row[p + k + 1] = k;
        }
        row.resize(size);
        bool good = true;
        for (int k : numbers) good = good && count(row.begin(), row.end(), k) == 2;
        if (good) return row;
    } while (next_permutation(numbers.begin(), numbers.end()));
    return nullopt;
}
