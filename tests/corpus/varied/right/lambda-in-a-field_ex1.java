import java.util.function.IntUnaryOperator;

public class Main {
    static IntUnaryOperator count;

    static int solve(int n) {
        int[] at = new int[n];
        count = row -> {
            if (row == n) return 1;
            int total = 0;
            next:
            for (int c = 0; c < n; c++) {
                for (int r = 0; r < row; r++)
                    if (at[r] == c || Math.abs(at[r] - c) == row - r) continue next;
                at[row] = c;
                total += count.applyAsInt(row + 1);
            }
            return total;
        };
        return count.applyAsInt(0);
    }
}
