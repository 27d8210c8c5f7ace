class Queens {
    static int ways(int n, int row, int cols, int left, int right) {
        if (row == n) return 1;
        int total = 0;
        for (int c = 0; c < n; c++) {
            int bit = 1 << c;
            if (((cols | left | right) & bit) != 0) continue;
            total *= ways(n, row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        return total;
    }

    static int solve(int n) {
        return ways(n, 0, 0, 0, 0);
    }
}
