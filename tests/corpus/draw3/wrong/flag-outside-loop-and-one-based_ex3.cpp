#include <cstdio>
#include <cstdlib>
using namespace std;

int n, total;
int col[20];
bool done;

void back(int r) {
    if (r == n) {
        done = true;
        return;
    }
    bool ok = true;
    for (int c = 1; c <= n; c++) {
        for (int k = 1; k < r; k++) {
            if (col[k] == c || abs(col[k] - c) == r - k) {
                ok = false;
                break;
            }
        }
        if (ok) {
            col[r] = c;
            total++;
            back(r + 1);
            if (done) return;
        }
    }
}

int main() {
    scanf("%d", &n);
    back(1);
    printf("%d\n", total);
    return 0;
}
