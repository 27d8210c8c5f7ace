import java.util.*;

public class Main {
    static class Row {
        final Row above;
        Row below;
        int col = -1;
        Row(Row above) { this.above = above; if (above != null) above.below = this; }

        boolean covers(int c, int d) { return col == c || Math.abs(col - c) == d || (above != null && above.covers(c, d + 1)); }

        boolean settle(int n) {
            for (col = 0; col < n; col++) {
                if (above != null && above.covers(col, 1)) continue;
                if (below == null || below.settle(n)) return true;
            }
            return false;
        }
    }

    public static int[] solve(int n) {
        Row[] rows = new Row[n];
        for (int i = 0; i < n; i++) rows[i] = new Row(i == 0 ? null : rows[i - 1]);
        return rows[0].settle(n) ? Arrays.stream(rows).mapToInt(r -> r.col).toArray() : new int[0];
    }
}
