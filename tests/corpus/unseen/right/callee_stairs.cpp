#include <bits/stdc++.h>
using namespace std;

int n;
bool broken[40];
vector<int> way;

void land(int step) {
    if (step > n || broken[step]) return;
    way.push_back(step);
    if (step == n) {
        for (int s : way) cout << s << ' ';
        cout << '\n';
    } else {
        for (int d : {1, 2, 3}) land(step + d);
    }
    way.pop_back();
}

int main() {
    cin >> n;
    for (int step; cin >> step;) broken[step] = true;
    for (int first = 1; first <= 3; first++) land(first);
    cout << "end\n";
}
