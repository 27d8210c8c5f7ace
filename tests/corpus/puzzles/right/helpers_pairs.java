class Solution {
    static boolean fits(int[] row, int k, int p) {
        return p + k + 1 < row.length && row[p] == 0 && row[p + k + 1] == 0;
    }

    static void write(int[] row, int k, int p, int value) {
        row[p] = value;
        row[p + k + 1] = value;
    }

    static boolean search(int[] numbers, int index, int[] row) {
        if (index < 0) {
            return true;
        }
        int k = numbers[index];
        for (int p = 0; p < row.length; p++) {
            if (fits(row, k, p)) {
                write(row, k, p, k);
                if (search(numbers, index - 1, row)) {
                    return true;
                }
                write(row, k, p, 0);
            }
        }
        return false;
    }

    public static int[] solve(int[] numbers) {
        int[] row = new int[numbers.length * 2];
        return search(numbers, numbers.length - 1, row) ? row : null;
    }
}
