public class Main {
    static int[] q;
    static int placed;

    static boolean go(int row) {
        if (row == q.length) return true;
        for (int c = 0; c < q.length; c++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) ok &= q[r] != c && Math.abs(q[r] - c) != row - r;
            if (ok) {
                q[row] = c;
                placed++;
                go(row + 1);
            }
        }
        return false;
    }

    public static void main(String[] args) {
        q = new int[new java.util.Scanner(System.in).nextInt()];
        go(0);
        System.out.println(placed);
        System.exit(0);
    }
}
