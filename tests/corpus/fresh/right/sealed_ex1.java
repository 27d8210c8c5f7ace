public class Main {
    sealed interface Board permits Empty, With {
        default int size() { return this instanceof With w ? w.rest().size() + 1 : 0; }
        default boolean admits(int col, int distance) {
            return !(this instanceof With w) || (w.col() != col && Math.abs(w.col() - col) != distance && w.rest().admits(col, distance + 1));
        }
    }
    record Empty() implements Board {}
    record With(int col, Board rest) implements Board {}

    static long completions(Board board, int n) {
        if (board.size() == n) return 1L;
        var sum = 0L;
        for (var col = 0; col < n; col++) sum += board.admits(col, 1) ? completions(new With(col, board), n) : 0;
        return sum;
    }

    public static long solve(int n) { return completions(new Empty(), n); }
}
