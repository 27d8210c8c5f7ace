#include <vector>
#include <cstdlib>
std::vector<int> solve(int n) {
    std::vector<int> x(n, -1);
    int k = 0;
    auto clash = [&] {
        for (int i = 0; i < k; i++)
            if (x[i] == x[k] || std::abs(x[i] - x[k]) == k - i) return true;
        return false;
    };
    do {
        do ++x[k]; while (x[k] < n && clash());
        if (x[k] == n) x[k--] = -1;
        else if (++k == n) return x;
    } while (k >= 0);
    return {};
}
