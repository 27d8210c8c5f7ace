#include <cstdio>

struct Robot { int r, c, d; } bot;

int N, M;
int wall[22][22];
bool wiped[22][22];
int mr[] = { -1, 0, 1, 0 };
int mc[] = { 0, 1, 0, -1 };

bool dirty(int r, int c) {
	return r >= 0 && c >= 0 && r < N && c < M && !wall[r][c] && !wiped[r][c];
}

bool forward() {
	for (int t = 0; t < 4; t++) {
		bot.d = (bot.d + 3) % 4;
		if (dirty(bot.r + mr[bot.d], bot.c + mc[bot.d])) {
			bot.r += mr[bot.d];
			bot.c += mc[bot.d];
			return true;
		}
	}
	return false;
}

int main() {
	scanf("%d %d", &N, &M);
	scanf("%d %d %d", &bot.r, &bot.c, &bot.d);
	bot.r--; bot.c--;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			scanf("%d", &wall[i][j]);

	int cnt = 0;
	for (;;) {
		cnt++;
		wiped[bot.r][bot.c] = true;
		if (forward()) continue;

		int br = bot.r - mr[bot.d], bc = bot.c - mc[bot.d];
		if (br < 0 || bc < 0 || br >= N || bc >= M || wall[br][bc]) break;
		bot.r = br;
		bot.c = bc;
	}
	printf("%d\n", cnt);
}
