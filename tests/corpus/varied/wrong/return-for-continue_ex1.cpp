#include <iostream>

int n, answer;
bool used1[40], used2[40], used3[40];

void func(int cur) {
    if (cur == n) {
        answer++;
        return;
    }
    for (int i = 0; i < n; i++) {
        if (used1[i] || used2[i + cur] || used3[cur - i + n - 1]) return;
        used1[i] = used2[i + cur] = used3[cur - i + n - 1] = true;
        func(cur + 1);
        used1[i] = used2[i + cur] = used3[cur - i + n - 1] = false;
    }
}

int main() {
    std::cin >> n;
    func(0);
    std::cout << answer << '\n';
}
