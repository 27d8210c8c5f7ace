class Solution {
    static String find(String sofar, int n) {
        int row = sofar.length();
        if (row == n) return sofar;
        for (int col = 0; col < n; col++) {
            boolean free = true;
            for (int r = 0; r < row; r++) {
                int q = sofar.charAt(r);
                if (q == col || Math.abs(q - col) == row - r) free = false;
            }
            if (free) {
                String whole = find(sofar + col, n);
                if (whole != null) return whole;
            }
        }
        return null;
    }

    static int[] solve(int n) {
        String whole = find("", n);
        if (whole == null) return null;
        int[] out = new int[n];
        for (int r = 0; r < n; r++) out[r] = whole.charAt(r) - '0';
        return out;
    }
}
