import java.util.*;

class Solution {
    static Deque<Integer> stack = new ArrayDeque<>();

    static boolean safe(int col) {
        int up = 1;
        for (int q : stack) {
            if (q == col || Math.abs(q - col) == up) return false;
            up++;
        }
        return true;
    }

    static boolean search(int n) {
        if (stack.size() == n) return true;
        for (int col = 0; col < n; col++) {
            if (!safe(col)) continue;
            stack.push(col);
            if (search(n)) return true;
            stack.pop();
        }
        return false;
    }

    static List<Integer> solve(int n) {
        search(n);
        return new ArrayList<>(stack);
    }
}
