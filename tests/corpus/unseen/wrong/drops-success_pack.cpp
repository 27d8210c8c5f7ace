#include <bits/stdc++.h>
using namespace std;

vector<int> w, room, bag;

bool fits(int item, int b) {
    int sum = w[item];
    for (int i = 0; i < item; i++) {
        if (bag[i] == b) sum += w[i];
    }
    return sum <= room[b];
}

bool dfs(int item) {
    if (item == (int)w.size()) return true;
    for (int b = 0; b < (int)room.size(); b++) {
        if (!fits(item, b)) continue;
        bag[item] = b;
        dfs(item + 1);
    }
    return false;
}

optional<vector<int>> solve(vector<int> weights, vector<int> rooms) {
    w = weights;
    room = rooms;
    bag.assign(w.size(), 0);
    if (dfs(0)) return bag;
    return nullopt;
}
