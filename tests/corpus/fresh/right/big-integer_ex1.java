import java.math.BigInteger;
import java.util.stream.IntStream;

public class Main {
    static long ways(int n, int row, BigInteger taken) {
        return row == n ? 1 : IntStream.range(0, n)
            .mapToObj(c -> BigInteger.ZERO.setBit(c).setBit(n + row + c).setBit(4 * n + row - c))
            .filter(m -> m.and(taken).signum() == 0)
            .mapToLong(m -> ways(n, row + 1, taken.or(m)))
            .sum();
    }

    public static void main(String... a) {
        System.out.printf("%d%n", ways(new java.util.Scanner(System.in).nextInt(), 0, BigInteger.ZERO));
    }
}
