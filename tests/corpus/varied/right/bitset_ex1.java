import java.util.BitSet;

public class Main {
    static int count(int n, int[] at, int row) {
        if (row == n) return 1;
        BitSet free = new BitSet();
        free.set(n, 2 * n);
        for (int r = 0; r < row; r++)
            for (int d = -1; d <= 1; d++) free.clear(at[r] + d * (row - r));
        int total = 0;
        for (int b = free.nextSetBit(0); b >= 0; b = free.nextSetBit(b + 1)) {
            at[row] = b;
            total += count(n, at, row + 1);
        }
        return total;
    }

    static int solve(int n) { return count(n, new int[n], 0); }
}
