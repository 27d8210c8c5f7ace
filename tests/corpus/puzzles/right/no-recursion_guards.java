import java.util.*;

class Solution {
    static int[][] solve(String[] yard, int k) {
        int w = yard[0].length(), cells = yard.length * w, depth = 0;
        int[] at = new int[k + 1];
        while (depth >= 0 && depth < k) {
            if (at[depth] >= cells) {
                depth--;
                if (depth >= 0) at[depth]++;
                continue;
            }
            int r = at[depth] / w, c = at[depth] % w;
            boolean ok = yard[r].charAt(c) == '.';
            for (int i = 0; i < depth; i++)
                if (Math.abs(at[i] / w - r) < 2 && Math.abs(at[i] % w - c) < 2) ok = false;
            if (ok) {
                at[depth + 1] = at[depth] + 1;
                depth++;
            } else {
                at[depth]++;
            }
        }
        if (depth < 0) return null;
        int[][] answer = new int[k][];
        for (int i = 0; i < k; i++) answer[i] = new int[] {at[i] / w, at[i] % w};
        return answer;
    }
}
