package school.week3;

import static school.week3.GradeProbe.safe;

class GradeProbe {
    static boolean safe(int[] at, int row, int c) {
        for (int r = 0; r < row; r++)
            if (at[r] == c || Math.abs(at[r] - c) == row - r) return false;
        return true;
    }
}

public class GradeRunner {
    static int count(int[] at, int row) {
        if (row == at.length) return 1;
        int total = 0;
        for (int c = 0; c < at.length; c++) {
            if (!safe(at, row, c)) continue;
            at[row] = c;
            total += count(at, row + 1);
        }
        return total;
    }

    static int solve(int n) { return count(new int[n], 0); }
}
