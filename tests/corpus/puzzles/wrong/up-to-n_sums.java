import java.util.*;

public class Main {
    static int n, k;
    static int[] parts = new int[20];
    static StringBuilder out = new StringBuilder();

    static void dfs(int depth, int last, int sum) {
        if (sum == n) {
            for (int i = 0; i < depth; i++) out.append(parts[i]).append(' ');
            out.append('\n');
            return;
        }
        for (int x = last + 1; x <= n; x++) {
            if (sum + x <= n) {
                parts[depth] = x;
                dfs(depth + 1, x, sum + x);
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        k = in.nextInt();
        dfs(0, 0, 0);
        System.out.print(out);
    }
}
