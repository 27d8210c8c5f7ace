import java.io.*;

public class Main {
    static int N, cnt = 0;
    static int[] arr;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        arr = new int[N];
        nQueen(0);
        System.out.println(cnt);
    }

    static boolean nQueen(int depth) {
        if (depth == N) return true;
        for (int i = 0; i < N; i++) {
            if (possible(depth, i)) {
                arr[depth] = i;
                cnt++;
                if (nQueen(depth + 1)) return true;
            }
        }
        return false;
    }

    static boolean possible(int row, int col) {
        for (int i = 0; i < N; i++) {
            if (i == row) continue;
            if (arr[i] == col) return false;
            if (Math.abs(i - row) == Math.abs(arr[i] - col)) return false;
        }
        return true;
    }
}
