#include <iostream>
#include <vector>

struct Frame {
    int cell;
    int next;
    int partner;
};

int main() {
    int h, w;
    std::cin >> h >> w;
    std::vector<bool> taken(h * w);
    for (int i = 0; i < h * w; i++) {
        char ch;
        std::cin >> ch;
        taken[i] = ch == '#';
    }
    auto firstFree = [&](int from) {
        while (from < h * w && taken[from]) from++;
        return from;
    };
    int ways = 0;
    std::vector<Frame> stack{{firstFree(0), 0, -1}};
    while (!stack.empty()) {
        Frame& top = stack.back();
        if (top.cell == h * w) {
            ways++;
            stack.pop_back();
            continue;
        }
        if (top.partner >= 0) {
            taken[top.cell] = false;
            taken[top.partner] = false;
            top.partner = -1;
        }
        if (top.next == 2) {
            stack.pop_back();
            continue;
        }
        bool flat = top.next++ == 0;
        int other = top.cell + (flat ? 1 : w);
        if (other >= h * w || (flat && other % w == 0) || taken[other]) continue;
        taken[top.cell] = true;
        taken[other] = true;
        top.partner = other;
        stack.push_back({firstFree(top.cell), 0, -1});
    }
    std::cout << ways << std::endl;
}
