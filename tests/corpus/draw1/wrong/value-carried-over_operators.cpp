#include <bits/stdc++.h>
using namespace std;
using ll = long long;

vector<ll> a, found;
map<char, int> rest;

void rec(size_t k, ll cur) {
    if (k == a.size()) {
        found.push_back(cur);
        return;
    }
    for (char ch : string("+-*/")) {
        if (rest[ch] == 0) continue;
        rest[ch]--;
        if (ch == '+') cur += a[k];
        if (ch == '-') cur -= a[k];
        if (ch == '*') cur *= a[k];
        if (ch == '/') cur /= a[k];
        rec(k + 1, cur);
        rest[ch]++;
    }
}

int main() {
    int n;
    cin >> n;
    a.resize(n);
    for (auto &x : a) cin >> x;
    cin >> rest['+'] >> rest['-'] >> rest['*'] >> rest['/'];
    rec(1, a[0]);
    sort(found.begin(), found.end());
    cout << found.back() << "\n" << found.front() << "\n";
}
