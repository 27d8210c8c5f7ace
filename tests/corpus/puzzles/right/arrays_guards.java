import java.util.*;

class Solution {
    static int[][] guards;

    static boolean safe(int count, int r, int c) {
        for (int i = 0; i < count; i++) {
            if (Math.abs(guards[i][0] - r) <= 1 && Math.abs(guards[i][1] - c) <= 1) return false;
        }
        return true;
    }

    static boolean place(String[] yard, int count, int from) {
        if (count == guards.length) return true;
        int w = yard[0].length();
        for (int cell = from; cell < yard.length * w; cell++) {
            int r = cell / w, c = cell % w;
            if (yard[r].charAt(c) == '.' && safe(count, r, c)) {
                guards[count][0] = r;
                guards[count][1] = c;
                if (place(yard, count + 1, cell + 1)) return true;
            }
        }
        return false;
    }

    static int[][] solve(String[] yard, int k) {
        guards = new int[k][2];
        return place(yard, 0, 0) ? guards : null;
    }
}
