#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> words;
    string word;
    while (cin >> word) words.push_back(word);
    for (int i = (int)words.size() - 1; i >= 0; i--) cout << words[i] << "\n";
}
