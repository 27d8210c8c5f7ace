import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
	static int n, placed;
	static int[] map;

	static boolean safe(int row, int col) {
		for (int i = 0; i < row; i++) {
			if (map[i] == col) return false;
			if (Math.abs(map[i] - col) == row - i) return false;
		}
		return true;
	}

	static boolean dfs(int row) {
		if (row == n) return true;

		for (int col = 0; col < n; col++) {
			if (!safe(row, col)) continue;
			map[row] = col;
			placed++;
			if (dfs(++row)) return true;
		}
		return false;
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		n = Integer.parseInt(br.readLine().trim());
		map = new int[n];
		dfs(0);
		System.out.println(placed);
	}
}
