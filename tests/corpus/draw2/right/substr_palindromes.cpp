#include <string>
#include <vector>
using namespace std;

bool isPal(const string& s, int l, int r) {
    for (; l < r; l++, r--)
        if (s[l] != s[r]) return false;
    return true;
}

void dfs(const string& s, int start, vector<string>& cur, vector<vector<string>>& res) {
    if (start == (int)s.size()) {
        res.push_back(cur);
        return;
    }
    for (int i = start; i < (int)s.size(); i++) {
        if (isPal(s, start, i)) {
            cur.push_back(s.substr(start, i + 1 - start));
            dfs(s, i + 1, cur, res);
            cur.pop_back();
        }
    }
}

vector<vector<string>> solve(string s) {
    vector<vector<string>> res;
    vector<string> cur;
    dfs(s, 0, cur, res);
    return res;
}
