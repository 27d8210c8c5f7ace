import java.util.*;

class Solution {
    public List<Integer> solve(int n) {
        List<Integer> queens = new ArrayList<>();
        return search(queens, n) ? queens : null;
    }

    private boolean search(List<Integer> queens, int n) {
        if (queens.size() == n) {
            return true;
        }
        for (int col = 0; col < n; col++) {
            if (isValid(queens, col)) {
                queens.add(col);
                if (search(queens, n)) {
                    return true;
                }
                queens.remove(col);
            }
        }
        return false;
    }

    private boolean isValid(List<Integer> queens, int col) {
        int row = queens.size();
        for (int r = 0; r < row; r++) {
            int c = queens.get(r);
            if (c == col || Math.abs(c - col) == row - r) {
                return false;
            }
        }
        return true;
    }
}
