import java.io.*;
import java.util.StringTokenizer;

public class Main {
	static int N;
	static int[][] synergy;
	static int[] side;

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine());
		synergy = new int[N][N];
		side = new int[N];
		for (int r = 0; r < N; r++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int c = 0; c < N; c++) {
				synergy[r][c] = Integer.parseInt(st.nextToken());
			}
		}
		System.out.println(makeTeam(0, 0));
	}

	private static int makeTeam(int begin, int members) {
		if (members == N / 2) {
			int[] sum = new int[2];
			for (int r = 0; r < N; r++) {
				for (int c = 0; c < N; c++) {
					if (side[r] == side[c]) sum[side[r]] += synergy[r][c];
				}
			}
			return Math.abs(sum[0] - sum[1]);
		}
		int best = 100000;
		for (int p = begin; p < N; p++) {
			side[p] = 1;
			best = Math.min(best, makeTeam(p + 1, members + 1));
		}
		return best;
	}
}
