#include <algorithm>
#include <numeric>
#include <vector>

template <typename It> bool arrange(It first, It at, It last) {
    if (at == last) return true;
    for (It pick = at; pick != last; ++pick) {
        std::rotate(at, pick, pick + 1);
        auto gap = at - first;
        if (std::find_if(first, at, [&](int q) { return std::abs(q - *at) == gap--; }) == at && arrange(first, at + 1, last))
            return true;
        std::rotate(at, at + 1, pick + 1);
    }
    return false;
}

std::vector<int> solve(int n) {
    std::vector<int> v(n);
    std::iota(v.begin(), v.end(), 0);
    if (!arrange(v.begin(), v.begin(), v.end())) v.clear();
    return v;
}
