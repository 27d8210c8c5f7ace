#include <stdio.h>

int N;
int A[101];
int oper[5];   // 1:+ 2:- 3:* 4:/
long long big = -1000000000;
long long small;

void back(int k, long long sum) {
	if (k > N) {
		if (big < sum) big = sum;
		if (small > sum) small = sum;
		return;
	}
	for (int t = 1; t <= 4; t++) {
		if (oper[t] < 1) continue;
		long long tmp = sum;
		switch (t) {
		case 1:
			tmp += A[k];
			break;
		case 2:
			tmp -= A[k];
		case 3:
			tmp *= A[k];
			break;
		case 4:
			tmp /= A[k];
			break;
		}
		oper[t] -= 1;
		back(k + 1, tmp);
		oper[t] += 1;
	}
}

int main() {
	scanf("%d", &N);
	for (int i = 1; i <= N; i++) scanf("%d", &A[i]);
	for (int i = 1; i <= 4; i++) scanf("%d", &oper[i]);
	back(2, A[1]);
	printf("%lld\n", big);
	printf("%lld\n", small);
	return 0;
}
