#include <iostream>
using namespace std;
int n;
bool a[20], b[40], c[40];
int go(int y, int x) {
    if (y == n) return 1;
    if (x == n) return 0;
    int total = go(y, x + 1);
    if (!a[x] && !b[x + y] && !c[x - y + n]) {
        a[x] = b[x + y] = c[x - y + n] = true;
        total += go(y + 1, 0);
        a[x] = b[x + y] = c[x - y + n] = false;
    }
    return total;
}
int main() { cin >> n; cout << go(0, 0) << endl; }
