class Queens {
    static int[] search(int[] q, int row) {
        if (row == q.length) return q;
        for (int col = 0; col < q.length; col++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) ok &= q[r] != col && Math.abs(q[r] - col) != row - r;
            if (!ok) continue;
            q[row] = col;
            int[] found = search(q, row + 1);
            if (found == null) return found;
        }
        return null;
    }

    static int[] solve(int n) {
        int[] found = search(new int[n], 0);
        return found == null ? new int[0] : found;
    }
}
