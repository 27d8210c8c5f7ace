public class NQueens {
    static int size;
    static int[] cols;
    static int[] saved;

    static boolean promising(int level) {
        for (int i = 1; i < level; i++) {
            if (cols[i] == cols[level]) return false;
            else if (level - i == Math.abs(cols[level] - cols[i])) return false;
        }
        return true;
    }

    static void queens(int level) {
        if (level > size) {
            saved = new int[size];
            for (int i = 1; i <= size; i++) {
                saved[i - 1] = cols[i];
            }
            return;
        }
        for (int i = 1; i <= size; i++) {
            cols[level] = i;
            if (promising(level)) {
                queens(level + 1);
            }
        }
    }

    public static int[] solve(int n) {
        size = n;
        cols = new int[n + 1];
        saved = new int[0];
        queens(1);
        return saved;
    }
}
