#include <iostream>
using namespace std;
bool v1[40], v2[40], v3[40];
int n, cnt;

void func(int cur) {
    if (cur == n) { cnt++; return; }
    for (int i = 0; i < n; i++) {
        if (v1[i] || v2[i + cur] || v3[cur - i + n - 1]) continue;
        v1[i] = v2[i + cur] = v3[cur - i + n - 1] = 1;
        v1[i] = v2[i + cur] = v3[cur - i + n - 1] = 0;
        func(cur + 1);
    }
}

int main() {
    cin >> n;
    func(0);
    cout << cnt;
}
