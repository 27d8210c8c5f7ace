import java.util.Scanner;

class Main {
    static char[][] map;
    static int n, m;

    static int go(int r, int c) {
        if (c == m) return go(r + 1, 0);
        if (r == n) return 1;
        if (map[r][c] != '.') return go(r, c + 1);
        int sum = 0;
        if (c + 1 < m && map[r][c + 1] == '.') {
            map[r][c] = 'D';
            map[r][c + 1] = 'D';
            sum += go(r, c + 1);
            map[r][c] = '.';
            map[r][c + 1] = '.';
        }
        if (r + 1 < n && map[r + 1][c] == '.') {
            map[r][c] = 'D';
            map[r + 1][c] = 'D';
            sum += go(r, c + 1);
            map[r][c] = '.';
        }
        return sum;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = sc.next().toCharArray();
        System.out.println(go(0, 0));
    }
}
