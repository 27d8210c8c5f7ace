import java.util.*;

public class Main {
    static int[] a;
    static boolean[] prime = new boolean[40];

    static boolean ok(int seat) {
        for (int i = 0; i < seat; i++) if (a[i] == a[seat]) return false;
        return prime[a[seat - 1] + a[seat]] && (seat < a.length - 1 || prime[a[seat] + 1]);
    }

    static void go(int seat) {
        for (a[seat] = 2; a[seat] <= a.length; a[seat]++) {
            if (!ok(seat)) continue;
            if (seat < a.length - 1) go(seat + 1);
            else System.out.println(Arrays.toString(a).replaceAll("[^0-9 ]", ""));
        }
    }

    public static void main(String[] args) {
        for (int p : new int[] {3, 5, 7, 11, 13, 17, 19}) prime[p] = true;
        a = new int[new Scanner(System.in).nextInt()];
        a[0] = 1;
        go(1);
        System.out.println("end");
    }
}
