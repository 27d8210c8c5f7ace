import java.util.*;

class Solution {
    static boolean go(int[] numbers, boolean[] used, int from, int left) {
        if (left < 0) return false;
        if (left == 0) return true;
        for (int i = from; i < numbers.length - 1; i++) {
            used[i] = true;
            if (go(numbers, used, i + 1, left - numbers[i])) return true;
            used[i] = false;
        }
        return false;
    }

    static List<Integer> solve(int[] numbers, int target) {
        boolean[] used = new boolean[numbers.length];
        if (!go(numbers, used, 0, target)) return null;
        List<Integer> chosen = new ArrayList<>();
        for (int i = 0; i < numbers.length; i++) if (used[i]) chosen.add(numbers[i]);
        return chosen;
    }
}
