public class Main {
    static int solve(int n) {
        int[] x = new int[n + 1];
        int k = 1, sum = 0;
        while (k > 0) {
            x[k] += 1;
            while (x[k] <= n && !place(x, k)) x[k] += 1;
            if (x[k] <= n) {
                if (k == n) sum++;
                else x[++k] = 0;
            } else k--;
        }
        return sum;
    }

    static boolean place(int[] x, int k) {
        for (int j = 1; j < k; j++)
            if (Math.abs(k - j) == Math.abs(x[j] - x[k]) || x[j] == x[k]) return false;
        return true;
    }
}
