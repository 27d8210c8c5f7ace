#include <list>
#include <vector>
#include <cstdlib>
using namespace std;
bool fill(list<int>& spare, vector<int>& board) {
    if (spare.empty()) return true;
    for (auto it = spare.begin(); it != spare.end(); ++it) {
        bool clash = false;
        for (size_t r = 0; r < board.size(); r++)
            if (abs(board[r] - *it) == int(board.size() - r)) clash = true;
        if (clash) continue;
        board.push_back(*it);
        it = spare.erase(it);
        if (fill(spare, board)) return true;
        it = spare.insert(it, board.back());
        board.pop_back();
    }
    return false;
}
vector<int> solve(int n) {
    list<int> spare;
    for (int c = 0; c < n; c++) spare.push_back(c);
    vector<int> board;
    fill(spare, board);
    return board;
}
