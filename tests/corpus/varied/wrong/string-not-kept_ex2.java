public class Main {
    static boolean go(String queens, int n) {
        int row = queens.length();
        if (row == n) return true;
        for (int c = 0; c < n; c++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) {
                int other = queens.charAt(r) - 'a';
                if (other == c || Math.abs(other - c) == row - r) ok = false;
            }
            if (ok && go(queens + (char) ('a' + c), n)) return true;
        }
        return false;
    }

    static int[] solve(int n) {
        String queens = "";
        if (!go(queens, n)) return null;
        return queens.chars().map(c -> c - 'a').toArray();
    }
}
