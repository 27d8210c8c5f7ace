import java.util.*;

public class Main {
    enum File { A, B, C, D, E, F, G, H, I, J }

    static boolean fill(List<File> board, int n) {
        if (board.size() == n) return true;
        for (File f : EnumSet.range(File.A, File.values()[n - 1])) {
            boolean ok = !board.contains(f);
            for (int r = 0; r < board.size(); r++)
                ok &= Math.abs(board.get(r).compareTo(f)) != board.size() - r;
            if (!ok) continue;
            board.add(f);
            if (fill(board, n)) return true;
            board.remove(f);
        }
        return false;
    }

    static int[] solve(int n) {
        List<File> board = new ArrayList<>();
        fill(board, n);
        return board.stream().mapToInt(File::ordinal).toArray();
    }
}
