#include <stdio.h>
#include <stdlib.h>

int n;
int col[20];
int count = 0;

/* 유망한지 검사 */
int promising(int i)
{
	int k = 1;
	int sw = 1;
	while (k < i && sw) {
		if (col[i] == col[k] || abs(col[i] - col[k]) == i - k)
			sw = 0;
		k++;
	}
	return sw;
}

void queens(int i)
{
	int j;
	if (promising(i)) {
		if (i == n)
			count++;
		else
			for (j = 1; j < n; j++) {
				col[i + 1] = j;
				queens(i + 1);
			}
	}
}

int main(void)
{
	scanf("%d", &n);
	queens(0);
	printf("%d\n", count);
	return 0;
}
