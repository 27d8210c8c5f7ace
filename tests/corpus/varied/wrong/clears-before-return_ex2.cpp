#include <cstdlib>
#include <vector>

struct Search {
    int n;
    std::vector<int> q;

    bool run() {
        int r = q.size();
        if (r == n) return true;
        bool done = false;
        for (int c = 0; c < n && !done; c++) {
            bool ok = true;
            for (int i = 0; i < r; i++) ok &= q[i] != c && std::abs(q[i] - c) != r - i;
            if (!ok) continue;
            q.push_back(c);
            done = run();
            q.pop_back();
        }
        return done;
    }
};

std::vector<int> solve(int n) {
    Search s{n, {}};
    s.run();
    return s.q;
}
