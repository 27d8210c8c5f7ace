#include <bits/stdc++.h>
using namespace std;

int n, k;
bool used[20];

void pick(int x, int rest) {
    if (rest == 0) {
        for (int i = 1; i <= k; i++)
            if (used[i]) printf("%d ", i);
        printf("\n");
        return;
    }
    if (x > k || rest < 0) return;
    used[x] = true;
    pick(x + 1, rest - x);
    used[x] = false;
    pick(x + 1, rest);
}

int main() {
    scanf("%d %d", &n, &k);
    pick(1, n);
}
