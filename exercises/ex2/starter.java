class ex2 {
    // Returns the first solution's column for each row, or an empty list.
    // 첫 해의 칸 번호를 줄마다 하나씩 반환해요. 해가 없으면 빈 리스트예요.
    static int[] solve(int n) {
        return new int[0];
    }

    public static void main(String[] args) {
        System.out.println(java.util.Arrays.toString(solve(4)));
    }
}
