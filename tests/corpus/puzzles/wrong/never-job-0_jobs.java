import java.util.*;

class Solution {
    static List<Integer> extend(int[][] cost, List<Integer> plan, int left) {
        if (plan.size() == cost.length) return plan;
        int[] hours = cost[plan.size()];
        for (int job = hours.length - 1; job > 0; job--) {
            if (hours[job] == 0 || hours[job] > left || plan.contains(job)) continue;
            List<Integer> longer = new ArrayList<>(plan);
            longer.add(job);
            List<Integer> done = extend(cost, longer, left - hours[job]);
            if (done != null) return done;
        }
        return null;
    }

    static List<Integer> solve(int[][] cost, int budget) {
        return extend(cost, new ArrayList<>(), budget);
    }
}
