public class Main {
    static boolean[] visited;
    static int[] queen;
    static int count;

    static void permute(int depth, int n) {
        if (depth == n) { count++; return; }
        for (int i = 0; i < n; i++) {
            if (visited[i] || onDiagonal(depth, i)) continue;
            visited[i] = true;
            queen[depth] = i;
            permute(depth + 1, n);
        }
    }

    static boolean onDiagonal(int row, int col) {
        for (int r = 0; r < row; r++) if (Math.abs(queen[r] - col) == row - r) return true;
        return false;
    }

    static int solve(int n) {
        visited = new boolean[n];
        queen = new int[n];
        permute(0, n);
        return count;
    }
}
