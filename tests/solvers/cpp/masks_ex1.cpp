#include <string>
#include <vector>
using namespace std;

int go(int all, int file, int left, int right) {
    if (file == all) return 1;
    int total = 0;
    for (int open = all & ~(file | left | right); open; open &= open - 1) {
        int bit = open & -open;
        total += go(all, file | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

int solution(int n) { return go((1 << n) - 1, 0, 0, 0); }
