import java.util.stream.*;

class Board {
    final int n, c, l, r;
    Board(int n, int c, int l, int r) { this.n = n; this.c = c; this.l = l; this.r = r; }

    Stream<Board> next() {
        return IntStream.range(0, n).map(i -> 1 << i).filter(b -> (b & (c | l | r)) == 0)
            .mapToObj(b -> new Board(n, c | b, (l | b) << 1, (r | b) >> 1));
    }

    int ways() {
        return Integer.bitCount(c) == n ? 1 : next().mapToInt(Board::ways).sum();
    }

    static int solve(int n) { return new Board(n, 0, 0, 0).ways(); }
}
