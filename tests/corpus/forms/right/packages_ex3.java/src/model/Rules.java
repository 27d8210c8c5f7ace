package model;

class Rules {
    static boolean allow(int[] cols, int row, int col) {
        for (int r = 0; r < row; r++)
            if (cols[r] == col || Math.abs(cols[r] - col) == row - r) return false;
        return true;
    }
}
