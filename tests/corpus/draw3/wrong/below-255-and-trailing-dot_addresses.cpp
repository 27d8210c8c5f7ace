#include <bits/stdc++.h>
using namespace std;

static void build(const string &s, size_t pos, int left, string &cur, vector<string> &out)
{
    if (left == 0 || pos == s.size())
    {
        if (left == 0 && pos == s.size())
            out.push_back(cur);
        return;
    }
    for (size_t len = 1; len <= 3 && pos + len <= s.size(); len++)
    {
        string piece = s.substr(pos, len);
        int v = atoi(piece.c_str());
        if (v >= 255 || to_string(v) != piece)
            break;
        size_t before = cur.size();
        cur += piece + ".";
        build(s, pos + len, left - 1, cur, out);
        cur.resize(before);
    }
}

vector<string> solve(string s)
{
    vector<string> out;
    string cur;
    build(s, 0, 4, cur, out);
    return out;
}
