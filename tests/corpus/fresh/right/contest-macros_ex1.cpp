#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define all(v) begin(v), end(v)
#define pb push_back
#define int long long
using namespace std;
using pii = pair<int, int>;
int n, ans;
vector<pii> v;
void f(int y) {
    if (y == n) return void(ans++);
    rep(x, n) if (none_of(all(v), [&](pii p) { auto [a, b] = p; return b == x or abs(a - y) == abs(b - x); })) v.pb({y, x}), f(y + 1), v.pop_back();
}
signed main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> n;
    f(0);
    cout << ans << '\n';
}
