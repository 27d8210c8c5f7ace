import java.io.*;
import java.util.*;

public class Main {
    static int N, max;
    static int[][] eggs;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine());
        eggs = new int[N][2];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            eggs[i][0] = Integer.parseInt(st.nextToken());
            eggs[i][1] = Integer.parseInt(st.nextToken());
        }
        dfs(0, 0);
        System.out.println(max);
    }

    static void dfs(int idx, int broken) {
        if (idx == N) {
            max = Math.max(max, broken);
            return;
        }
        if (eggs[idx][0] <= 0 || broken == N - 1) {
            dfs(idx + 1, broken);
            return;
        }
        for (int i = 0; i < N; i++) {
            if (i == idx || eggs[i][0] <= 0) continue;
            eggs[idx][0] -= eggs[i][1];
            eggs[i][0] -= eggs[idx][1];
            int add = (eggs[idx][0] <= 0 ? 1 : 0) + (eggs[i][0] <= 0 ? 1 : 0);
            dfs(idx + 1, broken + add);
            eggs[idx][0] += eggs[idx][1];
            eggs[i][0] += eggs[i][1];
        }
    }
}
