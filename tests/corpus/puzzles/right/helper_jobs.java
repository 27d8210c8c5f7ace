import java.util.*;

class Solution {
    static boolean canTake(int[][] cost, int[] plan, int worker, int job, int left) {
        for (int other = 0; other < worker; other++) {
            if (plan[other] == job) return false;
        }
        return cost[worker][job] != 0 && cost[worker][job] <= left;
    }

    static boolean plan(int[][] cost, int[] plan, int worker, int left) {
        if (worker == cost.length) return true;
        for (int job = 0; job < cost.length; job++) {
            if (canTake(cost, plan, worker, job, left)) {
                plan[worker] = job;
                if (plan(cost, plan, worker + 1, left - cost[worker][job])) return true;
            }
        }
        return false;
    }

    static int[] solve(int[][] cost, int budget) {
        int[] plan = new int[cost.length];
        return plan(cost, plan, 0, budget) ? plan : null;
    }
}
