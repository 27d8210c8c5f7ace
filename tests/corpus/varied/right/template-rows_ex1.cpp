#include <cstdlib>
int at[16], n;
template <int Row> int count() {
    if (Row == n) return 1;
    int total = 0;
    for (int c = 0; c < n; c++) {
        bool ok = true;
        for (int r = 0; r < Row; r++) ok &= at[r] != c && abs(at[r] - c) != Row - r;
        if (!ok) continue;
        at[Row] = c;
        if constexpr (Row < 12) total += count<Row + 1>();
    }
    return total;
}
int solve(int size) { n = size; return count<0>(); }
