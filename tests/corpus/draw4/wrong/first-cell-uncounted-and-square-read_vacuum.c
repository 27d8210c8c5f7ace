#include <stdio.h>

int room[25][25];
int n, m, total;
int move[4][2] = { {-1, 0}, {0, 1}, {1, 0}, {0, -1} };

void robot(int r, int c, int d)
{
	int k, nr, nc;

	for (k = 1; k <= 4; k++)
	{
		int nd = (d + 4 - k) % 4;
		nr = r + move[nd][0];
		nc = c + move[nd][1];
		if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
		if (room[nr][nc] == 0)
		{
			room[nr][nc] = 7; /* 청소 완료 */
			total++;
			robot(nr, nc, nd);
			return;
		}
	}
	nr = r - move[d][0];
	nc = c - move[d][1];
	if (nr >= 0 && nr < n && nc >= 0 && nc < m && room[nr][nc] != 1)
		robot(nr, nc, d);
}

int main()
{
	int r, c, d;

	scanf("%d%d%d%d%d", &n, &m, &r, &c, &d);
	for (int i = 0; i < n; i++)
	{
		for (int j = 0; j < n; j++)
			scanf("%d", &room[i][j]);
	}
	room[r][c] = 7;
	robot(r, c, d);
	printf("%d\n", total);
	return 0;
}
