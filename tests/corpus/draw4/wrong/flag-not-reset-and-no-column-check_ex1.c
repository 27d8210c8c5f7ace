#include <stdio.h>
#include <stdlib.h>

int q[20];
int n;
int count = 0;

void queen(int row)
{
	int i, j;
	int ok = 1;

	if (row == n) {
		count++;
		return;
	}
	for (i = 0; i < n; i++) {
		for (j = 0; j < row; j++) {
			if (abs(q[j] - i) == row - j)
				ok = 0;
		}
		if (ok) {
			q[row] = i;
			queen(row + 1); /* 다음 줄로 */
		}
	}
}

int main(void)
{
	scanf("%d", &n);
	queen(0);
	printf("%d\n", count);
	return 0;
}
