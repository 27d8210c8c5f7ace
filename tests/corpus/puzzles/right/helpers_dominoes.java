import java.util.Scanner;

class Main {
    static int rows, cols, answer;
    static boolean[][] covered;

    static boolean isFree(int r, int c) {
        return r < rows && c < cols && !covered[r][c];
    }

    static void mark(int r1, int c1, int r2, int c2, boolean value) {
        covered[r1][c1] = value;
        covered[r2][c2] = value;
    }

    static void search() {
        for (int c = 0; c < cols; c++) {
            for (int r = 0; r < rows; r++) {
                if (covered[r][c]) continue;
                if (isFree(r + 1, c)) {
                    mark(r, c, r + 1, c, true);
                    search();
                    mark(r, c, r + 1, c, false);
                }
                if (isFree(r, c + 1)) {
                    mark(r, c, r, c + 1, true);
                    search();
                    mark(r, c, r, c + 1, false);
                }
                return;
            }
        }
        answer++;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        covered = new boolean[rows][cols];
        for (int r = 0; r < rows; r++) {
            String line = in.next();
            for (int c = 0; c < cols; c++) covered[r][c] = line.charAt(c) == '#';
        }
        search();
        System.out.println(answer);
    }
}
