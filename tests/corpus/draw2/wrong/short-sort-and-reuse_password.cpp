#include <bits/stdc++.h>
using namespace std;

int l, c;
char in[16];

void pick(int s, string t)
{
    if ((int)t.length() == l)
    {
        int cnt = 0;
        for (char x : t)
            if (string("aeiou").find(x) != string::npos)
                cnt++;
        if (cnt > 0 && l - cnt >= 2)
            cout << t << endl;
        return;
    }
    for (int i = s; i < c; i++)
        pick(i, t + in[i]);
}

int main()
{
    cin >> l >> c;
    for (int i = 0; i < c; i++)
        cin >> in[i];
    sort(in, in + l);
    pick(0, "");
    return 0;
}
