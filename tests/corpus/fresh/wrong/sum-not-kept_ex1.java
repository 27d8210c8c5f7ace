import java.io.*;

public class Main {
    static int n;
    static int[] map;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine().trim());
        map = new int[n];
        System.out.println(dfs(0));
    }

    static int dfs(int depth) {
        if (depth == n) return 1;
        int result = 0;
        for (int i = 0; i < n; i++) {
            map[depth] = i;
            if (check(depth)) dfs(depth + 1);
        }
        return result;
    }

    static boolean check(int d) {
        for (int i = 0; i < d; i++) {
            if (map[i] == map[d] || Math.abs(map[i] - map[d]) == d - i) return false;
        }
        return true;
    }
}
