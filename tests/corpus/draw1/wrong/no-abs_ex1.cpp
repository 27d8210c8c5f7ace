#include <iostream>
using namespace std;

int N, total = 0;
int col[15];

bool promising(int level)
{
    for (int i = 0; i < level; i++)
    {
        if (col[i] == col[level] || col[level] - col[i] == level - i)
            return false;
    }
    return true;
}

void nqueen(int x)
{
    if (x == N)
    {
        total++;
        return;
    }
    for (int i = 0; i < N; i++)
    {
        col[x] = i;
        if (promising(x))
            nqueen(x + 1);
    }
}

int main()
{
    cin >> N;
    nqueen(0);
    cout << total << endl;
    return 0;
}
