public class QueenCounter {
    private final int[] position;
    private int tries;
    private boolean done;

    QueenCounter(int n) {
        position = new int[n];
    }

    private boolean isValid(int row, int col) {
        for (int i = 0; i < row - 1; i++) {
            int diff = Math.abs(position[i] - col);
            if (diff == 0 || diff == row - i) {
                return false;
            }
        }
        return true;
    }

    private void backtrack(int row) {
        if (row == position.length) {
            done = true; // 첫 번째 해
            return;
        }
        for (int col = 0; col < position.length && !done; col++) {
            if (isValid(row, col)) {
                position[row] = col;
                tries++;
                backtrack(row + 1);
            }
        }
    }

    static int solve(int n) {
        QueenCounter qc = new QueenCounter(n);
        qc.backtrack(0);
        return qc.tries;
    }
}
