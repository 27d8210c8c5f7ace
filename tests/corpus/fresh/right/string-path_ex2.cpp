#include <functional>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(int n) {
    vector<int> answer;
    function<void(string)> dfs = [&](string s) {
        if (!answer.empty()) return;
        if ((int)s.size() == n) {
            for (char ch : s) answer.push_back(ch - 'a');
            return;
        }
        for (char ch = 'a'; ch < 'a' + n && answer.empty(); ch++) {
            bool bad = s.find(ch) != string::npos;
            for (size_t i = 0; i < s.size(); i++) bad |= abs(s[i] - ch) == int(s.size() - i);
            if (!bad) dfs(s + ch);
        }
    };
    dfs("");
    return answer;
}
