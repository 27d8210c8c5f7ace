import java.util.Scanner;

public class Main {
    static int N;
    static int[] arr;
    static int count = 0;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        arr = new int[N];
        nQueen(0);
        System.out.println(count);
    }

    static void nQueen(int depth) {
        if (depth == N) {
            count++;
            return;
        }
        for (int i = 0; i < N; i++) {
            arr[depth] = i;
            if (possible(depth)) {
                nQueen(depth + 1);
            }
        }
    }

    static boolean possible(int row) {
        for (int i = 0; i < row; i++) {
            if (arr[i] == arr[row]) {
                return false;
            } else if (Math.abs(row - i) == Math.abs(arr[row] - arr[i])) {
                return false;
            } else {
                return true;
            }
        }
        return true;
    }
}
