public class Main {
    static class Solved extends RuntimeException {
        final int[] board;
        Solved(int[] board) { this.board = board.clone(); }
    }

    static void put(int[] at, boolean[][] used, int row) {
        int n = at.length;
        if (row == n) throw new Solved(at);
        for (byte c = 0; c < n; c++) {
            if (used[0][c] || used[1][row + c] || used[2][row - c + n]) continue;
            try {
                used[0][c] = used[1][row + c] = used[2][row - c + n] = true;
                at[row] = c;
                put(at, used, row + 1);
            } finally {
                used[0][c] = used[1][row + c] = used[2][row - c + n] = false;
            }
        }
    }

    static int[] solve(int n) {
        try {
            put(new int[n], new boolean[3][2 * n], 0);
            return null;
        } catch (Solved s) {
            return s.board;
        }
    }
}
