#include <string>
#include <vector>

std::vector<std::vector<std::string>> all;
std::vector<std::string> parts;

bool check(std::string t)
{
    int size = t.size();
    for (int i = 0; i < size / 2; i++)
    {
        if (t[i] != t[size - i])
            return false;
    }
    return true;
}

void divide(std::string rest)
{
    if (rest.empty())
    {
        all.push_back(parts);
        return;
    }
    for (size_t len = 1; len <= rest.size(); len++)
    {
        std::string front = rest.substr(0, len);
        if (!check(front))
            continue;
        parts.push_back(front);
        divide(rest.substr(len));
    }
}

std::vector<std::vector<std::string>> solve(std::string s)
{
    all.clear();
    parts.clear();
    divide(s);
    return all;
}
