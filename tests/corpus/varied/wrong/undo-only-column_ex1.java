import java.util.Scanner;

public class Main {
    static int n, count;
    static boolean[] col = new boolean[16], slash = new boolean[32], back = new boolean[32];

    static void dfs(int r) {
        if (r == n) {
            count++;
            return;
        }
        for (int c = 0; c < n; c++) {
            if (col[c] || slash[r + c] || back[r - c + n]) continue;
            col[c] = true;
            slash[r + c] = true;
            back[r - c + n] = true;
            dfs(r + 1);
            col[c] = false;
        }
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        dfs(0);
        System.out.println(count);
    }
}
