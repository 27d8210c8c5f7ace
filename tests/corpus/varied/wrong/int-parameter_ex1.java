public class Main {
    static void dfs(int[] q, int row, int count) {
        if (row == q.length) {
            count++;
            return;
        }
        outer:
        for (int c = 0; c < q.length; c++) {
            for (int r = 0; r < row; r++)
                if (q[r] == c || Math.abs(q[r] - c) == row - r) continue outer;
            q[row] = c;
            dfs(q, row + 1, count);
        }
    }

    static int solve(int n) {
        int count = 0;
        dfs(new int[n], 0, count);
        return count;
    }
}
