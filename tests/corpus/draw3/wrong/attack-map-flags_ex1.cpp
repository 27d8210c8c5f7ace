#include <iostream>
using namespace std;

int N, answer;
int attack[16][16];

void mark(int y, int x, bool on)
{
	for (int d = 1; y + d < N; d++)
	{
		for (int dir = -1; dir <= 1; dir++)
		{
			int nx = x + dir * d;
			if (nx < 0 || nx >= N) continue;
			attack[y + d][nx] = on;
		}
	}
}

void go(int y)
{
	if (y == N)
	{
		answer++;
		return;
	}
	for (int x = 0; x < N; x++)
	{
		if (attack[y][x] != 0) continue;
		mark(y, x, true);
		go(y + 1);
		mark(y, x, false);
	}
}

int main()
{
	cin >> N;
	go(0);
	cout << answer << endl;
	return 0;
}
