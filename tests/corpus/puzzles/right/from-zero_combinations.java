import java.util.*;

class Solution {
    static List<List<Integer>> ways = new ArrayList<>();

    static void build(int n, int m, int start, List<Integer> way) {
        if (way.size() == m) {
            ways.add(new ArrayList<>(way));
            return;
        }
        for (int i = start; i < n; i++) {
            way.add(i + 1);
            build(n, m, i + 1, way);
            way.remove(way.size() - 1);
        }
    }

    static List<List<Integer>> solve(int n, int m) {
        build(n, m, 0, new ArrayList<>());
        return ways;
    }
}
