import java.util.*;

class Solution {
    static int solve(int n) {
        return count(new ArrayList<>(), n);
    }

    static int count(List<Integer> queens, int n) {
        int row = queens.size();
        if (row == n) return 1;
        int sum = 0;
        for (int col = 0; col < n; col++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) {
                if (queens.get(r) == col || Math.abs(queens.get(r) - col) == row - r) ok = false;
            }
            if (!ok) continue;
            queens.add(col);
            sum += count(queens, n);
            queens.remove(col);
        }
        return sum;
    }
}
