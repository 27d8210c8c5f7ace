#include <iostream>
#include <string>
#include <vector>

class Board {
public:
    explicit Board(std::vector<std::string> lines) : g(lines), h(lines.size()), w(lines[0].size()) {}

    int count(int pos) {
        while (pos < h * w && g[pos / w][pos % w] != '.') ++pos;
        if (pos == h * w) return 1;
        int r = pos / w, c = pos % w, ways = 0;
        for (int down = 0; down <= 1; ++down) {
            int r2 = r + down, c2 = c + 1 - down;
            if (r2 == h || c2 == w || g[r2][c2] != '.') continue;
            g[r][c] = g[r2][c2] = '*';
            ways = count(pos + 1);
            g[r][c] = g[r2][c2] = '.';
        }
        return ways;
    }

private:
    std::vector<std::string> g;
    int h, w;
};

int main() {
    int h, w;
    std::cin >> h >> w;
    std::vector<std::string> lines(h);
    for (auto& line : lines) std::cin >> line;
    std::cout << Board(lines).count(0) << '\n';
}
