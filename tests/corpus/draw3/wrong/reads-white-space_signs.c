#include <stdio.h>
#include <string.h>

int k, found;
int use[10];
char sign[12], buf[12], first[12], last[12];

void pick(int pos)
{
	if (pos > k) {
		if (!found) strcpy(first, buf);
		found = 1;
		strcpy(last, buf);
		return;
	}
	for (int d = 0; d < 10; d++) {
		if (use[d]) continue;
		buf[pos] = '0' + d;
		if (pos > 0 && sign[pos - 1] == '<' && buf[pos - 1] > buf[pos]) continue;
		if (pos > 0 && sign[pos - 1] == '>' && buf[pos - 1] < buf[pos]) continue;
		use[d] = 1;
		pick(pos + 1);
		use[d] = 0;
	}
}

int main(void)
{
	scanf("%d", &k);
	for (int i = 0; i < k; i++)
		scanf("%c", &sign[i]);
	pick(0);
	printf("%s\n%s\n", last, first);
	return 0;
}
