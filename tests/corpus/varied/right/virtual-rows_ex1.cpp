#include <memory>
struct Row {
    virtual ~Row() = default;
    virtual int ways(int c, int l, int r) const { return 1; }
};
struct Open : Row {
    int n;
    std::unique_ptr<Row> below;
    Open(int n, std::unique_ptr<Row> below) : n(n), below(std::move(below)) {}
    int ways(int c, int l, int r) const override {
        int total = 0;
        for (int i = 0; i < n; i++)
            if (!((c | l | r) >> i & 1)) total += below->ways(c | 1 << i, (l | 1 << i) << 1, (r | 1 << i) >> 1);
        return total;
    }
};
int solve(int n) {
    auto top = std::make_unique<Row>();
    for (int i = 0; i < n; i++) top = std::make_unique<Open>(n, std::move(top));
    return top->ways(0, 0, 0);
}
