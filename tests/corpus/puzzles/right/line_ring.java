import java.util.*;

public class Main {
    static boolean prime(int x) {
        return java.math.BigInteger.valueOf(x).isProbablePrime(20);
    }

    static void grow(String line, int last, int left) {
        if (left == 0 && prime(last + 1)) System.out.println(line);
        for (int rest = left; rest != 0; rest &= rest - 1) {
            int x = Integer.numberOfTrailingZeros(rest);
            if (prime(last + x)) grow(line + " " + x, x, left ^ (1 << x));
        }
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        grow("1", 1, (1 << (n + 1)) - 4);
        System.out.println("end");
    }
}
