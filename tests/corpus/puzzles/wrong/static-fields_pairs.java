class Solution {
    static int[] row;
    static int[] nums;

    static boolean put(int i) {
        if (i == nums.length) return true;
        int k = nums[i];
        for (int left = 0; left < row.length; left++) {
            int right = left + k;
            if (right >= row.length) break;
            if (row[left] != 0 || row[right] != 0) continue;
            row[left] = k;
            row[right] = k;
            if (put(i + 1)) return true;
            row[left] = 0;
            row[right] = 0;
        }
        return false;
    }

    public static int[] solve(int[] numbers) {
        nums = numbers;
        row = new int[2 * numbers.length];
        if (put(0)) return row;
        return null;
    }
}
