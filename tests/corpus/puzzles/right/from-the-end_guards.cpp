#include <bits/stdc++.h>
using namespace std;

using Cells = vector<pair<int, int>>;

bool extend(const Cells& free, int top, int k, Cells& chosen) {
    if ((int)chosen.size() == k) return true;
    for (int i = top - 1; i >= 0; i--) {
        auto touches = [&](pair<int, int> p) { return abs(p.first - free[i].first) < 2 && abs(p.second - free[i].second) < 2; };
        if (any_of(chosen.begin(), chosen.end(), touches)) continue;
        chosen.push_back(free[i]);
        if (extend(free, i, k, chosen)) return true;
        chosen.pop_back();
    }
    return false;
}

optional<vector<vector<int>>> solve(vector<string> yard, int k) {
    Cells free, chosen;
    for (int r = 0; r < (int)yard.size(); r++)
        for (int c = 0; c < (int)yard[r].size(); c++)
            if (yard[r][c] == '.') free.push_back({r, c});
    if (!extend(free, free.size(), k, chosen)) return nullopt;
    vector<vector<int>> answer;
    for (auto [r, c] : chosen) answer.push_back({r, c});
    return answer;
}
