import java.util.Scanner;

public class Main {
    static int n, answer;
    static int[] map;

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        map = new int[n];
        back(0);
        System.out.println(answer);
    }

    static void back(int depth) {
        if (depth == n) { answer++; return; }
        for (int i = 0; i < n; i++) {
            map[depth] = i;
            if (valid(depth)) back(depth + 1);
        }
    }

    static boolean valid(int d) {
        for (int i = 0; i < d; i++) {
            if (map[i] == map[d]) return false;
            if (Math.abs((map[d] - map[i]) / (d - i)) == 1) return false;
        }
        return true;
    }
}
