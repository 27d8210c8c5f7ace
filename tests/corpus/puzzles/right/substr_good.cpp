#include <bits/stdc++.h>
using namespace std;

int n, k;

int search(string s) {
    int m = s.size();
    for (int d = 1; 2 * d <= m; d++)
        if (s.substr(m - d) == s.substr(m - 2 * d, d)) return 0;
    if (m == n) return 1;
    int total = 0;
    for (char c = '1'; c < '1' + k; c++) total += search(s + c);
    return total;
}

int main() {
    scanf("%d %d", &n, &k);
    printf("%d\n", search(""));
}
