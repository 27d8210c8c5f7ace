#include <iostream>
using namespace std;

int n;
long long cnt;
bool done;
int v1[30], v2[60], v3[60];

void func(int cur) {
  if (done) return;
  if (cur == n) {
    done = true;
    return;
  }
  for (int i = 0; i < n; i++) {
    if (v1[i] || v2[cur + i] || v3[cur - i + n - 1]) continue;
    v1[i] = v2[cur + i] = v3[cur - i + n - 1] = 1;
    cnt++;
    func(cur + 1);
    v1[i] = v2[cur + i] = v3[cur - i + n - 1] = 0;
  }
}

int main() {
  ios::sync_with_stdio(0);
  cin >> n;
  func(0);
  cout << cnt;
}
