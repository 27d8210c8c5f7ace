import java.util.Scanner;

public class Main {
    static int[] next(int r, int c, int d) {
        switch (d) {
            case 0:
                r--;
                break;
            case 1:
                c++;
                break;
            case 2:
                r++;
            case 3:
                c--;
                break;
        }
        return new int[] {r, c};
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt(), m = scan.nextInt();
        int r = scan.nextInt(), c = scan.nextInt(), d = scan.nextInt();
        int[][] floor = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                floor[i][j] = scan.nextInt();
            }
        }

        int answer = 0;
        while (true) {
            // 1. 현재 칸 청소
            if (floor[r][c] == 0) {
                floor[r][c] = 9;
                answer++;
            }
            // 2. 주변 탐색
            int[] target = null;
            for (int i = 0; i < 4 && target == null; i++) {
                d = (d + 3) % 4;
                int[] p = next(r, c, d);
                if (floor[p[0]][p[1]] == 0) target = p;
            }
            // 3. 후진
            if (target == null) {
                target = next(r, c, (d + 2) % 4);
                if (floor[target[0]][target[1]] == 1) break;
            }
            r = target[0];
            c = target[1];
        }
        System.out.println(answer);
    }
}
