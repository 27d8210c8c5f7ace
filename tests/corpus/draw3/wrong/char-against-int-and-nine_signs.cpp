#include <bits/stdc++.h>
using namespace std;

int K;
vector<char> sg;
string cur, lo = "99999", hi = "";

void bt(int mask) {
    int len = cur.size();
    if (len == K + 1) {
        lo = min(lo, cur);
        hi = max(hi, cur);
        return;
    }
    for (int d = 0; d < 9; d++) {
        if (mask & (1 << d)) continue;
        if (len > 0) {
            int prev = cur.back();
            if (sg[len - 1] == '<' && prev > d) continue;
            if (sg[len - 1] == '>' && prev < d) continue;
        }
        cur.push_back('0' + d);
        bt(mask | (1 << d));
        cur.pop_back();
    }
}

int main() {
    cin >> K;
    sg.resize(K);
    for (auto &ch : sg) cin >> ch;
    bt(0);
    cout << hi << "\n" << lo << "\n";
}
