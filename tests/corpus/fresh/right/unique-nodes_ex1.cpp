#include <memory>
#include <stack>
#include <cstdlib>

struct Queen { int row, col; std::shared_ptr<const Queen> above; };
using Ptr = std::shared_ptr<const Queen>;

bool threatens(const Ptr& q, int row, int col) {
    return q && (q->col == col || std::abs(q->col - col) == row - q->row || threatens(q->above, row, col));
}

int solve(int n) {
    std::stack<Ptr> work;
    work.push(nullptr);
    int found = 0;
    while (!work.empty()) {
        Ptr top = work.top();
        work.pop();
        const int row = top ? top->row + 1 : 0;
        found += row == n;
        for (int col = n - 1; col >= 0 && row < n; --col)
            if (!threatens(top, row, col)) work.push(std::make_shared<const Queen>(Queen{row, col, top}));
    }
    return found;
}
