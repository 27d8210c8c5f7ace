public class Main {
    static int[] q;

    static int go(int row) {
        if (row == q.length) return 1;
        int total = 0;
        for (int c = 0; c < q.length; c++) {
            for (int r = 0; r < row; r++) {
                if (q[r] == c || Math.abs(q[r] - c) == row - r)
                    continue;
            }
            q[row] = c;
            total += go(row + 1);
        }
        return total;
    }

    static int solve(int n) {
        q = new int[n];
        return go(0);
    }
}
