class Solution {
    private final Set<Integer> file = new HashSet<>(), rising = new HashSet<>(), falling = new HashSet<>();

    public int totalNQueens(int n) {
        return go(n, 0);
    }

    private int go(int n, int y) {
        if (y == n) return 1;
        int total = 0;
        for (int x = 0; x < n; x++) {
            if (file.contains(x) || rising.contains(x + y) || falling.contains(x - y)) continue;
            file.add(x); rising.add(x + y); falling.add(x - y);
            total += this.go(n, y + 1);
            file.remove(x); rising.remove(x + y); falling.remove(x - y);
        }
        return total;
    }
}
