class Queens {
    static int placements;

    static boolean place(int[] q, int row) {
        placements = 0;
        if (row == q.length) return true;
        for (int col = 0; col < q.length; col++) {
            int r = row - 1;
            while (r >= 0 && q[r] != col && Math.abs(q[r] - col) != row - r) r--;
            if (r >= 0) continue;
            q[row] = col;
            placements++;
            if (place(q, row + 1)) return true;
        }
        return false;
    }

    static int solve(int n) {
        place(new int[n], 0);
        return placements;
    }
}
