import java.util.*;

class Solution {
    static int count(int n, List<Integer> order) {
        if (order.size() == n) return 1;
        int total = 0;
        for (int i = 0; i < n; i++) {
            if (order.contains(i)) continue;
            order.add(i);
            total += count(n, order);
            order.remove(order.size() - 1);
        }
        return total;
    }

    static int solve(int n) {
        return count(n, new ArrayList<>());
    }
}
