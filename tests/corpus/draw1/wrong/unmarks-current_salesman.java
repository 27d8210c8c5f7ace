public class Solution {
    static int min;

    public static int solve(int[][] cost) {
        min = Integer.MAX_VALUE;
        boolean[] visit = new boolean[cost.length];
        visit[0] = true;
        move(cost, visit, 0, 0, 1);
        if (min == Integer.MAX_VALUE) {
            return -1;
        }
        return min;
    }

    static void move(int[][] cost, boolean[] visit, int now, int sum, int depth) {
        if (depth == cost.length) {
            if (cost[now][0] > 0) {
                min = Math.min(min, sum + cost[now][0]);
            }
            return;
        }
        for (int i = 1; i < cost.length; i++) {
            if (!visit[i] && cost[now][i] > 0) {
                visit[i] = true;
                move(cost, visit, i, sum + cost[now][i], depth + 1);
                visit[now] = false;
            }
        }
    }
}
