#include <bits/stdc++.h>
using namespace std;

bool prime(int x) { return x == 3 || x == 5 || x == 7 || x == 11 || x == 13 || x == 17 || x == 19; }

void arrange(vector<int> v, size_t at) {
    if (at == v.size()) {
        if (!prime(v.back() + 1)) return;
        for (int x : v) printf("%d ", x);
        puts("");
        return;
    }
    for (size_t i = at; i < v.size(); i++) {
        swap(v[at], v[i]);
        if (prime(v[at - 1] + v[at])) arrange(v, at + 1);
    }
}

int main() {
    int n;
    scanf("%d", &n);
    vector<int> v(n);
    iota(v.begin(), v.end(), 1);
    arrange(v, 1);
    puts("end");
}
