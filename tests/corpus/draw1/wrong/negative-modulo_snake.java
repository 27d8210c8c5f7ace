import java.io.*;
import java.util.*;

public class Main {
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {1, 0, -1, 0};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int k = Integer.parseInt(br.readLine());
        boolean[][] apple = new boolean[n][n];
        for (int i = 0; i < k; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1;
            int c = Integer.parseInt(st.nextToken()) - 1;
            apple[r][c] = true;
        }
        int l = Integer.parseInt(br.readLine());
        HashMap<Integer, Character> turns = new HashMap<>();
        for (int i = 0; i < l; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            turns.put(Integer.parseInt(st.nextToken()), st.nextToken().charAt(0));
        }

        LinkedList<Integer> snake = new LinkedList<>();
        snake.add(0);
        int r = 0, c = 0, dir = 0, time = 0;
        while (true) {
            time++;
            r += dr[dir];
            c += dc[dir];
            if (r < 0 || c < 0 || r >= n || c >= n || snake.contains(r * n + c)) break;
            snake.addLast(r * n + c);
            if (apple[r][c]) apple[r][c] = false;
            else snake.removeFirst();

            if (turns.containsKey(time)) {
                if (turns.get(time) == 'D') dir = (dir + 1) % 4;
                else dir = (dir - 1) % 4;
            }
        }
        System.out.println(time);
    }
}
