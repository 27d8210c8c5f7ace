import java.util.*;

public class Main {
    static int n;
    static List<Integer> ring = new ArrayList<>();
    static Set<Integer> primes = Set.of(3, 5, 7, 11, 13, 17, 19);

    static void search() {
        int last = ring.get(ring.size() - 1);
        if (ring.size() == n && primes.contains(last + 1)) {
            for (int x : ring) System.out.print(x + " ");
            System.out.println();
        }
        for (int next = 2; next <= n; next++) {
            if (ring.contains(next)) return;
            if (!primes.contains(last + next)) continue;
            ring.add(next);
            search();
            ring.remove(ring.size() - 1);
        }
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        ring.add(1);
        search();
        System.out.println("end");
    }
}
