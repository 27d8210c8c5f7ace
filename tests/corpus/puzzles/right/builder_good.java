import java.util.*;

public class Main {
    static long grow(StringBuilder text, int n, int k) {
        if (text.length() == n) return 1;
        long total = 0;
        for (int digit = 1; digit <= k; digit++) {
            text.append(digit);
            if (!text.toString().matches(".*(.+)\\1")) total += grow(text, n, k);
            text.setLength(text.length() - 1);
        }
        return total;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(grow(new StringBuilder(), in.nextInt(), in.nextInt()));
    }
}
