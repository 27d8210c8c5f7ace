import java.util.ArrayList;
import java.util.Scanner;

public class SnakeGame {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int size = sc.nextInt();
        int[][] field = new int[size + 2][size + 2];
        int appleCount = sc.nextInt();
        for (int i = 0; i < appleCount; i++) {
            field[sc.nextInt()][sc.nextInt()] = 1;
        }
        int turnCount = sc.nextInt();
        int[] times = new int[turnCount];
        String[] letters = new String[turnCount];
        for (int i = 0; i < turnCount; i++) {
            times[i] = sc.nextInt();
            letters[i] = sc.next();
        }

        ArrayList<int[]> body = new ArrayList<>();
        body.add(new int[] {1, 1});
        int vy = 0, vx = 1;
        int second = 0, p = 0;
        while (true) {
            second++;
            int[] old = body.get(body.size() - 1);
            int[] head = {old[0] + vy, old[1] + vx};
            // 벽
            if (head[0] < 1 || head[0] > size || head[1] < 1 || head[1] > size) break;
            // 자기 몸
            if (body.contains(head)) break;
            body.add(head);
            if (field[head[0]][head[1]] == 1) {
                field[head[0]][head[1]] = 0;
            } else {
                body.remove(0);
            }
            if (p < turnCount && times[p] == second) {
                int temp = vy;
                if (letters[p] == "D") {
                    vy = vx;
                    vx = -temp;
                } else {
                    vy = -vx;
                    vx = temp;
                }
                p++;
            }
        }
        System.out.println(second);
    }
}
