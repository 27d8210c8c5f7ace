#include <bits/stdc++.h>
using namespace std;

int n, mn;
vector<vector<int>> a;

int ability(const vector<int>& t) {
    int ret = 0;
    for (size_t x = 0; x < t.size(); x++)
        for (size_t y = 0; y < t.size(); y++)
            ret += a[x][y];
    return ret;
}

void rec(int who, vector<int>& one, vector<int>& two) {
    if (who == n) {
        // 인원이 같을 때만 비교
        if (one.size() == two.size())
            mn = min(mn, abs(ability(one) - ability(two)));
        return;
    }
    one.push_back(who);
    rec(who + 1, one, two);
    one.pop_back();

    two.push_back(who);
    rec(who + 1, one, two);
    two.pop_back();
}

int main() {
    cin >> n;
    a.assign(n, vector<int>(n));
    for (auto& line : a)
        for (int& e : line) cin >> e;
    vector<int> one, two;
    rec(0, one, two);
    cout << mn << "\n";
}
