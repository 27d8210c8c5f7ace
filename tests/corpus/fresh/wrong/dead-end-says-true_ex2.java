import java.util.Stack;

class Solution {
    static Stack<Integer> stack = new Stack<>();

    static boolean safe(int col) {
        for (int r = 0; r < stack.size(); r++) {
            int gap = Math.abs(stack.get(r) - col);
            if (gap == 0 || gap == stack.size() - r) return false;
        }
        return true;
    }

    static boolean grow(int n) {
        if (stack.size() == n) return true;
        for (int col = 0; col < n; col++) {
            if (safe(col)) {
                stack.push(col);
                if (grow(n)) return true;
                stack.pop();
            }
        }
        return true;
    }

    static java.util.List<Integer> solve(int n) {
        return grow(n) ? stack : null;
    }
}
