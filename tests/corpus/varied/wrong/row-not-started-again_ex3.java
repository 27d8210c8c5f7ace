import java.util.Arrays;

class Solution {
    static boolean safe(int[] x, int k) {
        for (int i = 0; i < k; i++) {
            if (x[i] == x[k] || Math.abs(x[i] - x[k]) == k - i) return false;
        }
        return true;
    }

    static int solve(int n) {
        int[] x = new int[n];
        Arrays.fill(x, -1);
        int k = 0, count = 0;
        while (k >= 0 && k < n) {
            x[k]++;
            while (x[k] < n && !safe(x, k)) x[k]++;
            if (x[k] < n) {
                count++;
                k++;
            } else {
                k--;
            }
        }
        return count;
    }
}
