import java.util.*;

class Solution {
    private int calls;

    public int solve(int n) {
        search(new ArrayList<>(), n);
        return calls;
    }

    private boolean search(List<Integer> queens, int n) {
        calls++;
        int row = queens.size();
        if (row == n) return true;
        for (int col = 0; col < n; col++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) ok &= queens.get(r) != col && Math.abs(queens.get(r) - col) != row - r;
            if (!ok) continue;
            queens.add(col);
            if (search(queens, n)) return true;
            queens.remove(queens.size() - 1);
        }
        return false;
    }
}
