#include <cstdlib>
#include <vector>
using namespace std;

struct Solver {
    int n;
    vector<int> res;
    bool valid(int c) {
        int r = res.size();
        for (int i = 0; i < r; ++i)
            if (res[i] == c || abs(res[i] - c) == r - i) return false;
        return true;
    }
    bool go() {
        if ((int)res.size() == n) return true;
        for (int c = 0; c < n; ++c) {
            if (valid(c)) {
                res.push_back(c);
                if (go()) return true;
                res.pop_back();
            } else {
                return false;
            }
        }
        return false;
    }
};

vector<int> solve(int n) {
    Solver s{n, {}};
    s.go();
    return s.res;
}
