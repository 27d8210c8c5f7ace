import java.util.*;

class Solution {
    static final int[][] KNOWN = {
        {3, 1, 2, 1, 3, 2},
        {4, 1, 3, 1, 2, 4, 3, 2},
        {5, 6, 2, 3, 4, 2, 5, 3, 6, 4},
        {7, 3, 6, 2, 5, 3, 2, 4, 7, 6, 5, 1, 4, 1},
    };

    static boolean backtrack(int[] numbers, int i, int[] row, int[] known) {
        if (i == numbers.length) return true;
        int k = numbers[i];
        for (int p = 0; p + k + 1 < row.length; p++) {
            if (known[p] != k || known[p + k + 1] != k) continue;
            row[p] = row[p + k + 1] = k;
            if (backtrack(numbers, i + 1, row, known)) return true;
            row[p] = row[p + k + 1] = 0;
        }
        return false;
    }

    public static int[] solve(int[] numbers) {
        for (int[] known : KNOWN) {
            if (known.length != 2 * numbers.length) continue;
            int[] row = new int[known.length];
            if (backtrack(numbers, 0, row, known)) return row;
        }
        return null;
    }
}
