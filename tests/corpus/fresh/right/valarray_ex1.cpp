#include <valarray>
using V = std::valarray<int>;

class Solution {
    int go(int left, V a, V b, V c) {
        if (!left--) return 1;
        int total = 0;
        const V busy = a + b + c;
        for (unsigned i = 0; i < busy.size(); i++) {
            if (busy[i]) continue;
            V one(0, busy.size());
            one[i] = 1;
            total += go(left, V(a + one).shift(1), b + one, V(c + one).shift(-1));
        }
        return total;
    }
public:
    int totalNQueens(int n) { return go(n, V(0, n), V(0, n), V(0, n)); }
};
