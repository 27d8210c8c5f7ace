import java.util.Scanner;

public class Queens {
    static int[] at;

    static boolean fill(int row) {
        if (row == at.length) return true;
        for (int col = 0; col < at.length; col++) {
            boolean isSafe = true;
            for (int r = 0; r < row; r++)
                if (at[r] == col || Math.abs(at[r] - col) == row - r) isSafe = false;
            at[row] = col;
            if (isSafe && fill(row + 1)) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        int more;
        do {
            System.out.print("n = ");
            at = new int[keys.nextInt()];
            if (!fill(0)) System.out.println("해를 찾지 못했습니다");
            else for (int row = 0; row < at.length; row++) System.out.println("(" + (row + 1) + ", " + (at[row] + 1) + ")");
            System.out.print("Again? Yes is one, and no is zero. ");
            more = keys.nextInt();
        } while (more == 1);
    }
}
