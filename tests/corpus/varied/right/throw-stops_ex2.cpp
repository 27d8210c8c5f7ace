#include <string>
#include <vector>
#include <cstdlib>
void grow(const std::string& word, int n) {
    if ((int)word.size() == n) throw word;
    for (char ch = 'a'; ch < 'a' + n; ch++) {
        bool ok = true;
        for (size_t i = 0; i < word.size(); i++)
            if (word[i] == ch || std::abs(word[i] - ch) == int(word.size() - i)) ok = false;
        if (ok) grow(word + ch, n);
    }
}
std::vector<int> solve(int n) {
    std::vector<int> out;
    try { grow("", n); } catch (const std::string& word) {
        for (char ch : word) out.push_back(ch - 'a');
    }
    return out;
}
