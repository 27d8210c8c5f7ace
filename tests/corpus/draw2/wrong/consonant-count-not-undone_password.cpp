#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int L, C, mo, ja;
vector<char> v;
string cur;

bool isVowel(char c) {
    return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u';
}

void dfs(int idx) {
    if ((int)cur.size() == L) {
        if (mo >= 1 && ja >= 2) cout << cur << "\n";
        return;
    }
    for (int i = idx; i < C; i++) {
        cur.push_back(v[i]);
        if (isVowel(v[i])) mo++;
        else ja++;
        dfs(i + 1);
        if (isVowel(v[i])) mo--;
        cur.pop_back();
    }
}

int main() {
    cin >> L >> C;
    v.resize(C);
    for (auto &c : v) cin >> c;
    sort(v.begin(), v.end());
    dfs(0);
}
