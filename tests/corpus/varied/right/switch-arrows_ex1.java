public class Main {
    static int total;

    static void step(int[] at, int row, int col) {
        switch (row == at.length ? 0 : col == at.length ? 1 : 2) {
            case 0 -> total++;
            case 1 -> { }
            default -> {
                at[row] = col;
                var r = 0;
                while (at[r] != col && Math.abs(at[r] - col) != row - r) r++;
                if (r == row) step(at, row + 1, 0);
                step(at, row, col + 1);
            }
        }
    }

    static int solve(int n) {
        step(new int[n], 0, 0);
        return total;
    }
}
