import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), pos = 0, count = 0;
        int[] a = new int[n];
        while (pos >= 0) {
            a[pos]++;
            if (a[pos] > k) {
                a[pos] = 0;
                pos--;
                continue;
            }
            boolean good = true;
            for (int d = 1; 2 * d <= pos + 1; d++) {
                if (Arrays.equals(a, pos - d + 1, pos + 1, a, pos - 2 * d + 1, pos - d + 1)) good = false;
            }
            if (!good) continue;
            if (pos == n - 1) count++;
            else pos++;
        }
        System.out.println(count);
    }
}
