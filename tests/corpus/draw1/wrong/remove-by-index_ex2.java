import java.util.*;

class Solution {
    static List<Integer> list;

    static boolean backtracking(int n, int depth) {
        if (depth == n) return true;

        for (int c = 0; c < n; c++) {
            boolean ok = true;
            for (int r = 0; r < depth; r++) {
                int q = list.get(r);
                if (q == c || Math.abs(q - c) == depth - r) {
                    ok = false;
                    break;
                }
            }
            if (ok) {
                list.add(c);
                if (backtracking(n, depth + 1)) return true;
                list.remove(c); // 되돌리기
            }
        }
        return false;
    }

    public static int[] solve(int n) {
        list = new ArrayList<>();
        if (!backtracking(n, 0)) return new int[0];
        int[] arr = new int[n];
        for (int i = 0; i < n; i++) arr[i] = list.get(i);
        return arr;
    }
}
