#include <bits/stdc++.h>
using namespace std;

vector<int> a, chosen;
int goal;

bool go(int from, int sum) {
    if (sum == goal) return true;
    for (int i = from; i < (int)a.size(); i++) {
        if (sum + a[i] >= goal) continue;
        chosen.push_back(a[i]);
        if (go(i + 1, sum + a[i])) return true;
        chosen.pop_back();
    }
    return false;
}

optional<vector<int>> solve(vector<int> numbers, int target) {
    a = numbers;
    goal = target;
    if (go(0, 0)) return chosen;
    return nullopt;
}
