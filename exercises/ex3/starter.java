class ex3 {
    // Returns the number of placements until the first solution.
    // 첫 해를 찾을 때까지 퀸을 놓은 횟수를 반환해요.
    static int solve(int n) {
        return 0;
    }

    public static void main(String[] args) {
        System.out.println(solve(8));
    }
}
