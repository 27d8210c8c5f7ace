import java.util.*;

class Solution {
    static class Cell {
        final int r, c;

        Cell(int r, int c) {
            this.r = r;
            this.c = c;
        }

        boolean touches(Cell other) {
            return Math.abs(r - other.r) < 2 && Math.abs(c - other.c) < 2;
        }
    }

    static boolean choose(List<Cell> open, int k, List<int[]> out) {
        if (k == 0) return true;
        if (open.size() < k) return false;
        Cell first = open.get(0);
        List<Cell> rest = new ArrayList<>(open.subList(1, open.size()));
        List<Cell> apart = new ArrayList<>(rest);
        apart.removeIf(first::touches);
        if (choose(apart, k - 1, out)) return out.add(new int[] {first.r, first.c});
        return choose(rest, k, out);
    }

    static List<int[]> solve(String[] yard, int k) {
        List<Cell> open = new ArrayList<>();
        for (int r = 0; r < yard.length; r++)
            for (int c = 0; c < yard[r].length(); c++)
                if (yard[r].charAt(c) == '.') open.add(new Cell(r, c));
        List<int[]> out = new ArrayList<>();
        return choose(open, k, out) ? out : null;
    }
}
