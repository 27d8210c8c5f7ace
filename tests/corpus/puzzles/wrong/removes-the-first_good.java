import java.util.*;

public class Main {
    static int n, k, count;
    static List<Integer> row = new ArrayList<>();

    static boolean isGood() {
        int m = row.size();
        for (int d = 1; d <= m / 2; d++) {
            if (row.subList(m - d, m).equals(row.subList(m - 2 * d, m - d))) return false;
        }
        return true;
    }

    static void build() {
        if (row.size() == n) {
            count++;
            return;
        }
        for (int number = 1; number <= k; number++) {
            row.add(number);
            if (isGood()) build();
            row.remove(0);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        k = in.nextInt();
        build();
        System.out.println(count);
    }
}
