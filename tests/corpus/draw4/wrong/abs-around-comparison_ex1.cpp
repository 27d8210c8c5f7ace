#include <iostream>
#include <cstdlib>
#define MAX 15
using namespace std;

int col[MAX];
int N, total = 0;

bool check(int level)
{
    for (int i = 0; i < level; i++)
        if (col[i] == col[level] || abs(col[level] - col[i] == level - i))
            return false;
    return true;
}

void nqueen(int x)
{
    if (x == N)
        total++;
    else
    {
        for (int i = 0; i < N; i++)
        {
            col[x] = i; // 일단 놓아 본다
            if (check(x))
                nqueen(x + 1);
        }
    }
}

int main()
{
    cin >> N;
    nqueen(0);
    cout << total;
}
