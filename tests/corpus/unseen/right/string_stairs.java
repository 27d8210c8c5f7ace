import java.util.*;

public class Main {
    static int n;
    static Set<Integer> broken = new HashSet<>();

    static void climb(int left, String way) {
        if (left == 0) System.out.println(way.trim());
        for (int stride = 1; stride <= Math.min(3, left); stride++) {
            int step = n - left + stride;
            if (!broken.contains(step)) climb(left - stride, way + " " + step);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        while (in.hasNextInt()) broken.add(in.nextInt());
        climb(n, "");
        System.out.println("end");
    }
}
