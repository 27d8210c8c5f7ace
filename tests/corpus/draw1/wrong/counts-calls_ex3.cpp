#include <cstdio>

int n;
long long steps;
bool isused1[40], isused2[40], isused3[40];

bool func(int cur) {
  steps++;
  if (cur == n) return true;
  for (int i = 0; i < n; i++) {
    if (isused1[i] || isused2[i + cur] || isused3[cur - i + n - 1]) continue;
    isused1[i] = 1;
    isused2[i + cur] = 1;
    isused3[cur - i + n - 1] = 1;
    if (func(cur + 1)) return true;
    isused1[i] = 0;
    isused2[i + cur] = 0;
    isused3[cur - i + n - 1] = 0;
  }
  return false;
}

int main() {
  scanf("%d", &n);
  func(0);
  printf("%lld\n", steps);
}
