import java.util.Scanner;

public class Main {
    static int n;
    static boolean[] v, d1, d2;

    static int put(int r, int c) {
        if (v[c] || d1[r + c] || d2[r - c + n]) return 0;
        if (r == n - 1) return 1;
        v[c] = d1[r + c] = d2[r - c + n] = true;
        int sum = 0;
        for (int k = 0; k < n; k++) sum += put(r + 1, k);
        v[c] = d1[r + c] = d2[r - c + n] = false;
        return sum;
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        v = new boolean[n]; d1 = new boolean[2 * n]; d2 = new boolean[2 * n];
        int total = 0;
        for (int c = 0; c < n / 2; c++) total += 2 * put(0, c);
        if (n % 2 == 1) total += put(0, n / 2);
        System.out.println(total);
    }
}
