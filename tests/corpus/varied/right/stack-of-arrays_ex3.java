import java.util.*;

public class Main {
    static int solve(int n) {
        Deque<int[]> open = new ArrayDeque<>();
        open.addFirst(new int[0]);
        int placed = -1;
        while (!open.isEmpty()) {
            int[] board = open.removeFirst();
            placed++;
            if (board.length == n) break;
            for (int c = n - 1; c >= 0; c--) {
                int r = 0;
                while (r < board.length && board[r] != c && Math.abs(board[r] - c) != board.length - r) r++;
                if (r < board.length) continue;
                int[] longer = Arrays.copyOf(board, r + 1);
                longer[r] = c;
                open.addFirst(longer);
            }
        }
        return placed;
    }
}
