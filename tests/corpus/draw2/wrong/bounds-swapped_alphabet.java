import java.util.Scanner;

public class Main {
    static int R, C;
    static char[][] map;
    static int[][] delta = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static boolean inRange(int x, int y) {
        return x >= 0 && x < C && y >= 0 && y < R;
    }

    static int dfs(int x, int y, int mask) {
        int best = 0;
        for (int[] d : delta) {
            int nx = x + d[0];
            int ny = y + d[1];
            if (!inRange(nx, ny)) continue;
            int bit = 1 << (map[nx][ny] - 'A');
            if ((mask & bit) == 0) {
                best = Math.max(best, dfs(nx, ny, mask | bit));
            }
        }
        return best + 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        R = in.nextInt();
        C = in.nextInt();
        map = new char[R][];
        for (int i = 0; i < R; i++) {
            map[i] = in.next().toCharArray();
        }
        System.out.println(dfs(0, 0, 1 << (map[0][0] - 'A')));
    }
}
