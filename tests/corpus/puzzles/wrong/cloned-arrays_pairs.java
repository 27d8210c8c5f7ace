class Solution {
    public static int[] solve(int[] numbers) {
        return search(numbers, 0, new int[numbers.length * 2]);
    }

    private static int[] search(int[] numbers, int depth, int[] row) {
        if (depth == numbers.length) {
            return row;
        }
        int k = numbers[depth];
        for (int p = 0; p + k + 1 < row.length; p++) {
            if (row[p] == 0 && row[p + k + 1] == 0) {
                int[] copy = row.clone();
                copy[p] = k;
                copy[p + k + 1] = k;
                return search(numbers, depth + 1, copy);
            }
        }
        return null;
    }
}
