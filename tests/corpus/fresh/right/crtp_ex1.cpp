#include <cstdlib>
#include <list>

template <class Derived> struct Backtracker {
    long long count() {
        auto& self = static_cast<Derived&>(*this);
        if (self.full()) return 1;
        long long sum = 0;
        for (auto move : self.moves()) {
            self.apply(move);
            sum += count();
            self.revert();
        }
        return sum;
    }
};

struct Queens : Backtracker<Queens> {
    int n;
    std::list<int> cols;
    bool full() const { return (int)cols.size() == n; }
    std::list<int> moves() const {
        std::list<int> all;
        for (int c = 0; c < n; c++) all.push_back(c);
        int d = 0;
        for (int q : cols) { ++d; all.remove_if([=](int c) { return c == q || std::abs(c - q) == d; }); }
        return all;
    }
    void apply(int c) { cols.push_front(c); }
    void revert() { cols.pop_front(); }
};

long long solve(int n) { Queens q; q.n = n; return q.count(); }
