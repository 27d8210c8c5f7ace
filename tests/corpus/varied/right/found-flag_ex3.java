import java.util.Scanner;

public class Main {
    static int n, count;
    static boolean found;
    static int[] at;

    static void dfs(int row) {
        if (found) return;
        if (row == n) { found = true; return; }
        for (int c = 0; c < n; c++) {
            at[row] = c;
            if (possible(row)) {
                if (!found) count++;
                dfs(row + 1);
            }
        }
    }

    static boolean possible(int row) {
        for (int r = 0; r < row; r++)
            if (at[r] == at[row] || Math.abs(at[r] - at[row]) == row - r) return false;
        return true;
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        at = new int[n];
        dfs(0);
        System.out.println(count);
    }
}
