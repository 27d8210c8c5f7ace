import java.util.*;
import java.util.stream.*;

public class Main {
    static boolean safe(int[] b) {
        int row = b.length - 1;
        return IntStream.range(0, row).noneMatch(r -> b[r] == b[row] || Math.abs(b[r] - b[row]) == row - r);
    }

    static Optional<int[]> first(int[] board, int n) {
        if (board.length == n) return Optional.of(board);
        return IntStream.range(0, n)
            .mapToObj(c -> IntStream.concat(Arrays.stream(board), IntStream.of(c)).toArray())
            .filter(Main::safe)
            .map(b -> first(b, n))
            .flatMap(Optional::stream)
            .findFirst();
    }

    static int[] solve(int n) { return first(new int[0], n).orElse(null); }
}
