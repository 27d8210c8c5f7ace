import java.util.*;

public class Main {
    static void print(String line, int from, int left, int k) {
        if (left == 0) System.out.println(line.trim());
        for (int x = from; x <= Math.min(left, k); x++) print(line + " " + x, x + 1, left - x, k);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        print("", 1, n, k);
    }
}
