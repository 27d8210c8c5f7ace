#include <utility>
#include <vector>
template <class F> struct Fix : F {
    Fix(F f) : F(f) {}
    template <class... A> auto operator()(A&&... a) const { return F::operator()(*this, std::forward<A>(a)...); }
};
int solve(int n) {
    std::vector<char> a(n), b(2 * n), c(2 * n);
    int placed = 0;
    Fix([&](auto again, int y) -> bool {
        if (y == n) return true;
        for (int x = 0; x < n; x++) {
            if (a[x] | b[x + y] | c[x - y + n]) continue;
            a[x] = b[x + y] = c[x - y + n] = 1;
            placed++;
            if (again(y + 1)) return true;
            a[x] = b[x + y] = c[x - y + n] = 0;
        }
        return false;
    })(0);
    return placed;
}
