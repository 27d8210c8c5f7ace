class ex1 {
    // Returns the number of solutions on an n×n board.
    // n×n 보드의 해가 몇 개인지 반환해요.
    static int solve(int n) {
        return 0;
    }

    public static void main(String[] args) {
        System.out.println(solve(3));
    }
}
