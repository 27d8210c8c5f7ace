import java.util.*;

public class Main {
    static <T> Set<T> plus(Set<T> set, T item) { Set<T> copy = new HashSet<>(set); copy.add(item); return copy; }

    static int count(NavigableSet<Integer> free, Set<Integer> sums, Set<Integer> diffs) {
        if (free.isEmpty()) return 1;
        int row = sums.size(), total = 0;
        for (Integer c = free.first(); c != null; c = free.higher(c)) {
            if (sums.contains(row + c) || diffs.contains(row - c)) continue;
            free.remove(c);
            total += count(free, plus(sums, row + c), plus(diffs, row - c));
            free.add(c);
        }
        return total;
    }

    public static int solve(int n) {
        TreeSet<Integer> free = new TreeSet<>();
        while (free.size() < n) free.add(free.size());
        return count(free, Set.of(), Set.of());
    }
}
