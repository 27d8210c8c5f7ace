import java.util.Scanner;

public class Main {
    static int n, count;
    static boolean[][] attacked;

    // 아래쪽 세 방향을 표시
    static void mark(int r, int c, boolean v) {
        for (int k = 1; r + k < n; k++) {
            attacked[r + k][c] = v;
            if (c - k >= 0) attacked[r + k][c - k] = v;
            if (c + k < n) attacked[r + k][c + k] = v;
        }
    }

    static void dfs(int r) {
        if (r == n) {
            count++;
            return;
        }
        for (int c = 0; c < n; c++) {
            if (attacked[r][c]) continue;
            mark(r, c, true);
            dfs(r + 1);
            mark(r, c, false);
        }
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        attacked = new boolean[n][n];
        dfs(0);
        System.out.println(count);
    }
}
