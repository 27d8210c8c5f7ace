#include <vector>

long long ways(int y, int n, std::vector<bool>& v, std::vector<bool>& s, std::vector<bool>& d) {
    if (y == n) return 1;
    long long sum;
    for (int x = 0; x < n; x++) {
        if (v[x] || s[x + y] || d[x - y + n]) continue;
        v[x] = s[x + y] = d[x - y + n] = true;
        sum += ways(y + 1, n, v, s, d);
        v[x] = s[x + y] = d[x - y + n] = false;
    }
    return sum;
}

long long solve(int n) {
    std::vector<bool> v(n), s(2 * n), d(2 * n);
    return ways(0, n, v, s, d);
}
