class Solution {
    static class Search {
        int size;
        int placed;
        int[] at = new int[16];

        Search(int size) {
            size = size;
        }

        boolean row(int r) {
            if (r == size) return true;
            next:
            for (int c = 0; c < size; c++) {
                for (int k = 0; k < r; k++) {
                    if (at[k] == c || Math.abs(at[k] - c) == r - k) continue next;
                }
                at[r] = c;
                placed++;
                if (row(r + 1)) return true;
            }
            return false;
        }
    }

    static int solve(int n) {
        Search search = new Search(n);
        search.row(0);
        return search.placed;
    }
}
