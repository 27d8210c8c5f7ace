#include <vector>

struct State {
    std::vector<char> c, a, b;
    int n, changes = 0;
    State(int k) : c(k), a(2 * k), b(2 * k), n(k) {}
    void set(int y, int x, bool on) {
        c[x] = a[x + y] = b[y - x + n] = on;
        changes++;
    }
    bool run(int y) {
        if (y == n) return true;
        for (int x = 0; x < n; x++) {
            if (c[x] || a[x + y] || b[y - x + n]) continue;
            set(y, x, true);
            if (run(y + 1)) return true;
            set(y, x, false);
        }
        return false;
    }
};

int solve(int n) {
    State s(n);
    s.run(0);
    return s.changes;
}
