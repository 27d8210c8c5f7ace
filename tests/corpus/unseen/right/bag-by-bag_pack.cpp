#include <bits/stdc++.h>
using namespace std;

vector<int> w, room, at;

bool load(int b, int from, int left) {
    if (left == 0) return true;
    if (b == (int)room.size()) return false;
    for (int i = from; i < (int)w.size(); i++) {
        if (at[i] >= 0 || w[i] > room[b]) continue;
        at[i] = b;
        room[b] -= w[i];
        if (load(b, i + 1, left - 1)) return true;
        room[b] += w[i];
        at[i] = -1;
    }
    return load(b + 1, 0, left);
}

optional<vector<int>> solve(vector<int> weights, vector<int> rooms) {
    w = weights;
    room = rooms;
    at.assign(w.size(), -1);
    if (load(0, 0, w.size())) return at;
    return nullopt;
}
