import java.util.*;

public class Main {
    static int size;

    static int solve(List<Integer> board) {
        if (board.size() == size) return 1;
        int total = 0;
        for (int c = 0; c < size; c++) {
            boolean ok = true;
            for (int r = 0; r < board.size(); r++)
                if (board.get(r) == c || Math.abs(board.get(r) - c) == board.size() - r) ok = false;
            if (!ok) continue;
            board.add(c);
            total += solve(board);
            board.remove(board.size() - 1);
        }
        return total;
    }

    static int solve(int n) {
        size = n;
        return solve(new ArrayList<>());
    }

    static int solve(String text) { return solve(Integer.parseInt(text)); }
}
