import java.util.Arrays;

public class Main {
    static int[] search(int n, int... qs) {
        int k = qs.length - 1;
        for (int i = 0; i < k; i++)
            if (qs[i] == qs[k] || Math.abs(qs[i] - qs[k]) == k - i) return null;
        if (qs.length == n) return qs;
        int[] result = null;
        for (int c = 0; result == null && c < n; c++) {
            int[] more = Arrays.copyOf(qs, qs.length + 1);
            more[qs.length] = c;
            result = search(n, more);
        }
        return result;
    }

    public static int[] solve(int n) { return search(n); }
}
