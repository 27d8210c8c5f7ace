import java.util.*;

public class Main {
    static Deque<Integer> way = new ArrayDeque<>();

    static void search(int left, int k) {
        if (left == 0) {
            StringJoiner line = new StringJoiner(" ");
            for (int x : way) line.add("" + x);
            System.out.println(line);
            return;
        }
        int x = way.isEmpty() ? 1 : way.peekLast() + 1;
        while (x <= k && x <= left) {
            way.addLast(x);
            search(left - x, k);
            way.removeLast();
            x++;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        search(in.nextInt(), in.nextInt());
    }
}
