import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
	static int[] arr;
	static int N;
	static int count = 0;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		arr = new int[N];
		nQueen(0);
		System.out.println(count);
	}

	public static void nQueen(int depth) {
		// 해를 찾으면 종료
		if (depth == N) {
			return;
		}
		for (int i = 0; i < N; i++) {
			arr[depth] = i;
			if (possibility(depth)) {
				count++;
				nQueen(depth + 1);
			}
		}
	}

	public static boolean possibility(int row) {
		for (int i = 0; i < row; i++) {
			if (arr[row] == arr[i]) {
				return false;
			} else if (Math.abs(row - i) == Math.abs(arr[row] - arr[i])) {
				return false;
			}
		}
		return true;
	}
}
