#include <bits/stdc++.h>
using namespace std;

optional<vector<int>> go(const vector<int>& weights, vector<int> rooms, vector<int> bags) {
    if (bags.size() == weights.size()) return bags;
    int weight = weights[bags.size()];
    bags.push_back(0);
    for (int b = rooms.size() - 1; b >= 0; b--) {
        if (rooms[b] < weight) continue;
        bags.back() = b;
        rooms[b] -= weight;
        if (auto done = go(weights, rooms, bags)) return done;
        rooms[b] += weight;
    }
    return nullopt;
}

optional<vector<int>> solve(vector<int> weights, vector<int> rooms) {
    if (accumulate(weights.begin(), weights.end(), 0) > accumulate(rooms.begin(), rooms.end(), 0)) return nullopt;
    return go(weights, rooms, {});
}
