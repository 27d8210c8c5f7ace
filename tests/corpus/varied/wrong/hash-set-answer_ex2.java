import java.util.*;

public class Main {
    static Set<Integer> cols = new HashSet<>(), plus = new HashSet<>(), minus = new HashSet<>();

    static boolean go(int r, int n) {
        if (r == n) return true;
        for (int c = 0; c < n; c++) {
            if (cols.contains(c) || plus.contains(r + c) || minus.contains(r - c)) continue;
            cols.add(c); plus.add(r + c); minus.add(r - c);
            if (go(r + 1, n)) return true;
            cols.remove(c); plus.remove(r + c); minus.remove(r - c);
        }
        return false;
    }

    static int[] solve(int n) {
        if (!go(0, n)) return null;
        int[] answer = new int[n];
        int at = 0;
        for (int c : cols) answer[at++] = c;
        return answer;
    }
}
