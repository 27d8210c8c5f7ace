import java.util.Scanner;

public class Main {
    static int N, answer;
    static boolean[] vertical, slash, backSlash;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        vertical = new boolean[N];
        slash = new boolean[2 * N];
        backSlash = new boolean[2 * N];
        setQueen(0);
        System.out.println(answer);
    }

    static void setQueen(int row) {
        if (row == N) {
            answer++;
            return;
        }
        for (int i = 0; i < N; i++) {
            int a = row + i;
            int b = row - i;
            if (!vertical[i] && !slash[a] && !backSlash[b]) {
                vertical[i] = true;
                slash[a] = true;
                backSlash[b] = true;
                setQueen(row + 1);
                vertical[i] = true;
                slash[a] = false;
                backSlash[b] = false;
            }
        }
    }
}
