#include <atomic>
#include <thread>
#include <vector>
std::atomic<int> total;
void walk(int all, int c, int l, int r) {
    if (c == all) total++;
    for (int b = 1; b & all; b <<= 1)
        if (!(b & (c | l | r))) walk(all, c | b, (l | b) << 1, (r | b) >> 1);
}
int solve(int n) {
    std::vector<std::thread> workers;
    for (int x = 0; x < n; x++) workers.emplace_back(walk, (1 << n) - 1, 1 << x, 2 << x, 1 << x >> 1);
    for (auto& worker : workers) worker.join();
    return total;
}
