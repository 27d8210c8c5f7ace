package model;

public class Board {
    private final int[] cols;
    public int placements;

    public Board(int n) {
        cols = new int[n];
    }

    public boolean fill(int row) {
        if (row == cols.length) return true;
        for (int col = 0; col < cols.length; col++) {
            if (!Rules.allow(cols, row, col)) continue;
            cols[row] = col;
            placements++;
            if (fill(row + 1)) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(new Board(4).fill(0));
    }
}
