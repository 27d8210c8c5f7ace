#include <bits/stdc++.h>
using namespace std;

int n, mx, cnt;
int s[10], w[10];

void solve(int a) {
  if (a == n) {
    mx = max(mx, cnt);
    return;
  }
  if (s[a] <= 0 || cnt == n - 1) {
    solve(a + 1);
    return;
  }
  for (int i = 0; i < n; i++) {
    if (i == a || s[i] <= 0) continue;
    s[a] -= w[i];
    s[i] -= w[a];
    if (s[a] <= 0) cnt++;
    if (s[i] <= 0) cnt++;
    solve(a + 1);
    s[a] += w[i];
    s[i] += w[a];
    if (s[a] <= 0) cnt--;
    if (s[i] <= 0) cnt--;
  }
}

int main() {
  cin >> n;
  for (int i = 0; i < n; i++) cin >> s[i] >> w[i];
  solve(0);
  cout << mx;
}
