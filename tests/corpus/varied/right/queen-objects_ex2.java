public class Main {
    static class Queen {
        int col = -1;
        final Queen above;
        final int n;
        Queen(Queen above, int n) { this.above = above; this.n = n; }

        boolean attacked() {
            int gap = 1;
            for (Queen q = above; q != null; q = q.above, gap++)
                if (q.col == col || Math.abs(q.col - col) == gap) return true;
            return false;
        }

        boolean advance() {
            while (++col < n) if (!attacked()) return true;
            col = -1;
            return false;
        }
    }

    static int[] solve(int n) {
        Queen[] queens = new Queen[n];
        for (int i = 0; i < n; i++) queens[i] = new Queen(i == 0 ? null : queens[i - 1], n);
        int i = 0;
        while (0 <= i && i < n) i += queens[i].advance() ? 1 : -1;
        if (i < 0) return null;
        int[] cols = new int[n];
        for (i = 0; i < n; i++) cols[i] = queens[i].col;
        return cols;
    }
}
