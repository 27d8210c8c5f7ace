import java.util.Scanner;

public class Main {
    static int n;
    static int[] number;
    static int[] operator = new int[4];
    static int MAX = Integer.MIN_VALUE;
    static int MIN = Integer.MAX_VALUE;

    static void dfs(int num, int depth) {
        if (depth == n - 1) {
            if (num > MAX) MAX = num;
            else if (num < MIN) MIN = num;
            return;
        }
        for (int i = 0; i < 4; i++) {
            if (operator[i] == 0) continue;
            operator[i]--;
            int next = number[depth];
            switch (i) {
                case 0: dfs(num + next, depth + 1); break;
                case 1: dfs(num - next, depth + 1); break;
                case 2: dfs(num * next, depth + 1); break;
                case 3: dfs(num / next, depth + 1); break;
            }
            operator[i]++;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        number = new int[n];
        for (int i = 0; i < n; i++) number[i] = in.nextInt();
        for (int i = 0; i < 4; i++) operator[i] = in.nextInt();
        dfs(number[0], 0);
        System.out.println(MAX);
        System.out.println(MIN);
    }
}
