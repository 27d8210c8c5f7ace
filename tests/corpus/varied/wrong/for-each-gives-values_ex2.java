import java.util.*;

class Solution {
    static boolean fits(List<Integer> placed, int col) {
        int row = placed.size();
        for (int q : placed) {
            if (q == col) return false;
            if (Math.abs(q - col) == row - q) return false;
        }
        return true;
    }

    static boolean extend(List<Integer> placed, int n) {
        if (placed.size() == n) return true;
        for (int col = 0; col < n; col++) {
            if (fits(placed, col)) {
                placed.add(col);
                if (extend(placed, n)) return true;
                placed.remove(placed.size() - 1);
            }
        }
        return false;
    }

    static List<Integer> solve(int n) {
        List<Integer> placed = new ArrayList<>();
        return extend(placed, n) ? placed : null;
    }
}
