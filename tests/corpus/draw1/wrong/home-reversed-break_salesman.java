import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    private static int[][] map;
    private static Deque<Integer> path;
    private static int answer;

    private static void search(int price) {
        int last = path.peekLast();
        if (path.size() == map.length) {
            int home = map[0][last];
            if (home != 0 && (answer < 0 || price + home < answer)) {
                answer = price + home;
            }
            return;
        }
        for (int city = 0; city < map.length; city++) {
            if (path.contains(city)) continue;
            // 길이 없는 경우
            if (map[last][city] == 0) break;
            path.addLast(city);
            search(price + map[last][city]);
            path.removeLast();
        }
    }

    public static int solve(int[][] cost) {
        map = cost;
        path = new ArrayDeque<>();
        path.addLast(0);
        answer = -1;
        search(0);
        return answer;
    }
}
