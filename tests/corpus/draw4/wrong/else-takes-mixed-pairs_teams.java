import java.util.*;

public class Main {
    static int n;
    static int[][] map;
    static boolean[] selected;
    static int min = Integer.MAX_VALUE;

    static void combi(int idx, int count) {
        if (count == n / 2) {
            diff();
            return;
        }
        for (int i = idx; i < n; i++) {
            selected[i] = true;
            combi(i + 1, count + 1);
            selected[i] = false;
        }
    }

    // 두 팀의 능력치 차이 계산
    static void diff() {
        int first = 0;
        int second = 0;
        for (int i = 0; i < n - 1; i++) {
            for (int j = i + 1; j < n; j++) {
                if (selected[i] && selected[j]) {
                    first += map[i][j] + map[j][i];
                } else {
                    second += map[i][j] + map[j][i];
                }
            }
        }
        min = Math.min(min, Math.abs(first - second));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        map = new int[n][n];
        selected = new boolean[n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                map[i][j] = in.nextInt();
        combi(0, 0);
        System.out.println(min);
    }
}
