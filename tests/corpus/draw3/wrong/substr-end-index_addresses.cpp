#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> ans;

    bool isOctet(const string& t) {
        if (t.size() > 3) return false;
        if (t.size() > 1 && t[0] == '0') return false;
        return stoi(t) <= 255;
    }

    void dfs(const string& s, int start, int k, string ip) {
        if (k == 4) {
            if (start == (int)s.size()) ans.push_back(ip);
            return;
        }
        for (int i = start; i < (int)s.size() && i < start + 3; i++) {
            string t = s.substr(start, i + 1);
            if (!isOctet(t)) continue;
            dfs(s, i + 1, k + 1, k == 0 ? t : ip + "." + t);
        }
    }

    vector<string> restoreIpAddresses(string s) {
        dfs(s, 0, 0, "");
        return ans;
    }
};
