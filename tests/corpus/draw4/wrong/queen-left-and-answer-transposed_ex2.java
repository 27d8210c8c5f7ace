public class Queens {
    static boolean[][] map;
    static int size;

    static int[] solve(int n) {
        size = n;
        map = new boolean[n][n];
        if (!search(0)) {
            return null;
        }
        int[] result = new int[n];
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < n; x++) {
                if (map[y][x]) {
                    result[x] = y;
                }
            }
        }
        return result;
    }

    static boolean search(int y) {
        if (y == size) {
            return true;
        }
        for (int x = 0; x < size; x++) {
            if (free(y, x)) {
                map[y][x] = true;
                if (search(y + 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean free(int y, int x) {
        for (int k = 1; k <= y; k++) {
            if (map[y - k][x]) return false;
            if (x - k >= 0 && map[y - k][x - k]) return false;
            if (x + k < size && map[y - k][x + k]) return false;
        }
        return true;
    }
}
