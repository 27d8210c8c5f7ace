import java.util.Scanner;

public class Main {
    static int N;
    static int count;
    static int[] arr;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int N = in.nextInt();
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
            if (possible(depth)) nQueen(depth + 1);
        }
    }

    static boolean possible(int d) {
        for (int i = 0; i < d; i++) {
            if (arr[d] == arr[i] || d - i == Math.abs(arr[d] - arr[i])) return false;
        }
        return true;
    }
}
