#include <iostream>
#include <algorithm>
#include <cstdlib>
using namespace std;

int N;
int S[21][21];
bool pick[21];
int sumA, sumB;
int result = 1000000000;

void compare() {
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < N; j++) {
			if (pick[i] && pick[j]) sumA += S[i][j];
			if (!pick[i] && !pick[j]) sumB += S[i][j];
		}
	}
	result = min(result, abs(sumA - sumB));
}

void DFS(int from, int cnt) {
	if (cnt == N / 2) {
		compare();
		return;
	}
	for (int i = from; i < N; i++) {
		pick[i] = true;
		DFS(i + 1, cnt + 1);
		pick[i] = false;
	}
}

int main() {
	cin >> N;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++)
			cin >> S[i][j];
	DFS(0, 0);
	cout << result << endl;
	return 0;
}
