import java.util.*;

class Queens {
    static Set<Integer> cols = new TreeSet<>();
    static Set<Integer> sums = new HashSet<>(), diffs = new HashSet<>();

    static boolean go(int r, int n) {
        if (r == n) return true;
        for (int c = 0; c < n; c++) {
            if (cols.contains(c) || sums.contains(r + c) || diffs.contains(r - c)) continue;
            cols.add(c);
            sums.add(r + c);
            diffs.add(r - c);
            if (go(r + 1, n)) return true;
            cols.remove(c);
            sums.remove(r + c);
            diffs.remove(r - c);
        }
        return false;
    }

    static List<Integer> solve(int n) {
        go(0, n);
        return new ArrayList<>(cols);
    }
}
