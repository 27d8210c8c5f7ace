import java.util.Scanner;

public class Main {
    static int N;
    static int[] arr;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        arr = new int[N];

        if (nQueen(0)) {
            StringBuilder sb = new StringBuilder();
            for (int x : arr) sb.append(x).append(' ');
            System.out.println(sb.toString().trim());
        } else {
            System.out.println("none");
        }
    }

    static boolean nQueen(int depth) {
        if (depth == N) return true;
        for (int i = 0; i < N; i++) {
            arr[depth] = i;
            if (possibility(depth) && nQueen(depth + 1)) return true;
        }
        return false;
    }

    // 다른 퀸과 부딪히는지 검사
    static boolean possibility(int row) {
        for (int i = 0; i < N; i++) {
            if (i == row) continue;
            if (arr[i] == arr[row]) return false;
            if (Math.abs(row - i) == Math.abs(arr[row] - arr[i])) return false;
        }
        return true;
    }
}
