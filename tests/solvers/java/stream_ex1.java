import java.util.Scanner;
import java.util.stream.IntStream;

public class Main {
    final int[] at;

    Main(int n) {
        at = new int[n];
    }

    int go(int y) {
        if (y == at.length) return 1;
        return IntStream.range(0, at.length)
            .filter(x -> IntStream.range(0, y).noneMatch(k -> at[k] == x || Math.abs(at[k] - x) == y - k))
            .map(x -> {
                at[y] = x;
                return go(y + 1);
            })
            .sum();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(new Main(in.nextInt()).go(0));
        in.close();
    }
}
