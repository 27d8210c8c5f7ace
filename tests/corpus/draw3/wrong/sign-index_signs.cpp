#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int k;
char a[20];
bool c[10];
vector<string> ans;

bool good(char x, char y, char op) {
    if (op == '<' && x > y) return false;
    if (op == '>' && x < y) return false;
    return true;
}

void go(int idx, string num) {
    if (idx == k + 1) {
        ans.push_back(num);
        return;
    }
    for (int i = 0; i <= 9; i++) {
        if (c[i]) continue;
        if (idx == 0 || good(num[idx - 1], i + '0', a[idx])) {
            c[i] = true;
            go(idx + 1, num + to_string(i));
            c[i] = false;
        }
    }
}

int main() {
    cin >> k;
    for (int i = 0; i < k; i++) cin >> a[i];
    go(0, "");
    sort(ans.begin(), ans.end());
    cout << ans.back() << '\n' << ans.front() << '\n';
    return 0;
}
