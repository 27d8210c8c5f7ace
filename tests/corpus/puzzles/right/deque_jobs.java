import java.util.*;

class Solution {
    static int[] solve(int[][] cost, int budget) {
        int n = cost.length;
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[0]);
        while (!stack.isEmpty()) {
            int[] plan = stack.pop();
            if (plan.length == n) return plan;
            int spent = 0;
            boolean[] taken = new boolean[n];
            for (int w = 0; w < plan.length; w++) {
                spent += cost[w][plan[w]];
                taken[plan[w]] = true;
            }
            for (int job = 0; job < n; job++) {
                int hours = cost[plan.length][job];
                if (taken[job] || hours == 0 || spent + hours > budget) continue;
                int[] longer = Arrays.copyOf(plan, plan.length + 1);
                longer[plan.length] = job;
                stack.push(longer);
            }
        }
        return null;
    }
}
