import java.util.ArrayList;
import java.util.List;

class Solution {
    private int answer = 0;

    public int totalNQueens(int n) {
        answer = 0;
        put(new ArrayList<>(), n);
        return answer;
    }

    private void put(List<Integer> queens, int n) {
        if (queens.size() == n) {
            answer++;
            return;
        }
        for (int col = 0; col < n; col++) {
            if (attacked(queens, col)) {
                continue;
            }
            queens.add(col);
            put(queens, n);
            queens.remove(col);
        }
    }

    private boolean attacked(List<Integer> queens, int col) {
        int row = queens.size();
        for (int r = 0; r < row; r++) {
            int c = queens.get(r);
            if (c == col || Math.abs(c - col) == row - r) {
                return true;
            }
        }
        return false;
    }
}
