import java.util.Scanner;

class Main {
    static final int[] DOWN = {-1, 0, 1, 0};
    static final int[] ACROSS = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        int row = in.nextInt(), col = in.nextInt(), steps = in.nextInt();
        char[][] grid = new char[rows][];
        for (int at = 0; at < rows; at++) grid[at] = in.next().toCharArray();

        int facing = 0;
        for (int step = 0; step < steps; step++) {
            boolean white = grid[row][col] == '.';
            facing = (facing + (white ? 1 : 3)) % 4;
            grid[row][col] = white ? '#' : '.';
            row = (row + DOWN[facing] + rows) % rows;
            col = (col + DOWN[facing] + cols) % cols;
        }

        for (char[] line : grid) System.out.println(new String(line));
        System.out.println(row + " " + col);
    }
}
