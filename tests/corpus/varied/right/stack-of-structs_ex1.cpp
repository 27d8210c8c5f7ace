#include <stack>
struct State { int row; unsigned c, l, r; };
int solve(int n) {
    std::stack<State> todo;
    todo.emplace(State{0, 0, 0, 0});
    int total = 0;
    while (!todo.empty()) {
        auto [row, c, l, r] = todo.top();
        todo.pop();
        if (row == n) { total++; continue; }
        for (unsigned b = 1; b < 1u << n; b *= 2)
            if (!((c | l | r) & b)) todo.emplace(State{row + 1, c | b, (l | b) * 2, (r | b) / 2});
    }
    return total;
}
