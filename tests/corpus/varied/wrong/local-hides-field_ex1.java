public class Main {
    static int[] arr;
    static int size, count;

    static int solve(int n) {
        size = n;
        int[] arr = new int[n];
        dfs(0);
        return count;
    }

    static void dfs(int depth) {
        if (depth == size) { count++; return; }
        for (int i = 0; i < size; i++) {
            arr[depth] = i;
            if (possible(depth)) dfs(depth + 1);
        }
    }

    static boolean possible(int row) {
        for (int i = 0; i < row; i++)
            if (arr[i] == arr[row] || Math.abs(arr[i] - arr[row]) == row - i) return false;
        return true;
    }
}
