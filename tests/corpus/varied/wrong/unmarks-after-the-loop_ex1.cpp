#include <iostream>
using namespace std;
int N, total;
bool isused1[40], isused2[40], isused3[40];

void func(int cur) {
    if (cur == N) {
        total++;
        return;
    }
    int last = -1;
    for (int i = 0; i < N; i++) {
        if (isused1[i] || isused2[i + cur] || isused3[cur - i + N - 1]) continue;
        isused1[i] = isused2[i + cur] = isused3[cur - i + N - 1] = true;
        last = i;
        func(cur + 1);
    }
    if (last >= 0) isused1[last] = isused2[last + cur] = isused3[cur - last + N - 1] = false;
}

int main() {
    cin >> N;
    func(0);
    cout << total;
}
