import java.util.*;

class Solution {
    static int[] colour;

    static boolean paint(int v, int[][] edges, int k) {
        for (int[] e : edges) {
            if (e[0] < v && e[1] < v && colour[e[0]] == colour[e[1]]) return false;
        }
        if (v == colour.length) return true;
        for (int c = 1; c <= k + 1; c++) {
            colour[v] = c;
            if (paint(v + 1, edges, k)) return true;
        }
        return false;
    }

    static int[] solve(int n, int[][] edges, int k) {
        colour = new int[n];
        return paint(0, edges, k) ? colour : null;
    }
}
