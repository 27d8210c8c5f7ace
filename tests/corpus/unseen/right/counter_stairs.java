import java.util.*;

public class Main {
    static int n;
    static Set<Integer> broken = new HashSet<>();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        while (in.hasNextInt()) broken.add(in.nextInt());
        int[] at = new int[n + 2];
        int depth = 1;
        while (depth > 0) {
            at[depth]++;
            if (at[depth] > Math.min(n, at[depth - 1] + 3)) {
                depth--;
            } else if (at[depth] == n) {
                for (int i = 1; i <= depth; i++) System.out.print(at[i] + " ");
                System.out.println();
            } else if (!broken.contains(at[depth])) {
                at[depth + 1] = at[depth];
                depth++;
            }
        }
        System.out.println("end");
    }
}
