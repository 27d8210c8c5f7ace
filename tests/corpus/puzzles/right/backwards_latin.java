import java.util.*;

class Solution {
    int[][] g;
    int n;

    boolean search(int cell) {
        while (cell >= 0 && g[cell / n][cell % n] != 0) cell--;
        if (cell < 0) return true;
        Set<Integer> left = new TreeSet<>();
        for (int v = 1; v <= n; v++) left.add(v);
        for (int i = 0; i < n; i++) {
            left.remove(g[cell / n][i]);
            left.remove(g[i][cell % n]);
        }
        for (int v : left) {
            g[cell / n][cell % n] = v;
            if (search(cell - 1)) return true;
        }
        g[cell / n][cell % n] = 0;
        return false;
    }

    public int[][] solve(int[][] grid) {
        g = grid;
        n = grid.length;
        return search(n * n - 1) ? g : null;
    }
}
