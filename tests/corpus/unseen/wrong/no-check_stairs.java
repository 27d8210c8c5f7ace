import java.util.*;

public class Main {
    static int n;
    static Set<Integer> broken = new HashSet<>();
    static List<List<Integer>> ways = new ArrayList<>();

    static void climb(int here, List<Integer> way) {
        if (here == n) {
            ways.add(new ArrayList<>(way));
            return;
        }
        for (int step = here + 1; step <= here + 3 && step <= n; step++) {
            way.add(step);
            climb(step, way);
            way.remove(way.size() - 1);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        while (in.hasNextInt()) broken.add(in.nextInt());
        climb(0, new ArrayList<>());
        for (List<Integer> way : ways) System.out.println(way.toString().replaceAll("[^0-9 ]", ""));
        System.out.println("end");
    }
}
