#include <cstdlib>
#include <vector>

class Queens {
    int n = 0;
    std::vector<int> at;

public:
    Queens(int n) {
        n = n;
    }
    bool allowed(int c) {
        int r = at.size();
        for (int i = 0; i < r; i++)
            if (at[i] == c || abs(at[i] - c) == r - i) return false;
        return true;
    }
    int count() {
        if ((int)at.size() == n) return 1;
        int t = 0;
        for (int c = 0; c < n; c++) {
            if (!allowed(c)) continue;
            at.push_back(c);
            t += count();
            at.pop_back();
        }
        return t;
    }
};

int solve(int n) { return Queens(n).count(); }
