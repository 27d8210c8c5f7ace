#include <iostream>
#include <algorithm>
using namespace std;

int N;
int operands[11];
int operators[4];
int mymin = 1000000001;
int mymax = 0;

void getAnswer(int result, int idx) {
	if (idx == N) {
		mymax = max(mymax, result);
		mymin = min(mymin, result);
		return;
	}
	for (int i = 0; i < 4; i++) {
		if (operators[i] > 0) {
			operators[i]--;
			if (i == 0) getAnswer(result + operands[idx], idx + 1);
			else if (i == 1) getAnswer(result - operands[idx], idx + 1);
			else if (i == 2) getAnswer(result * operands[idx], idx + 1);
			else getAnswer(result / operands[idx], idx + 1);
			operators[i]++;
		}
	}
}

int main() {
	cin >> N;
	for (int i = 0; i < N; i++) cin >> operands[i];
	for (int i = 0; i < 4; i++) cin >> operators[i];
	getAnswer(operands[0], 1);
	cout << mymax << '\n' << mymin << '\n';
}
