import java.io.*;
import java.util.*;

public class Main {
    static final int[] DX = {-1, 0, 1};
    static int[][] danger;
    static long steps;

    public static void main(String[] args) throws IOException {
        try (var in = new BufferedReader(new InputStreamReader(System.in));
             var out = new BufferedWriter(new OutputStreamWriter(System.out))) {
            int n = Integer.parseInt(new StringTokenizer(in.readLine()).nextToken());
            danger = new int[n][n];
            search(0);
            out.write(String.valueOf(steps));
        }
    }

    static void spread(int y, int x, int by) {
        for (int dx : DX)
            for (int ny = y + 1, nx = x + dx; ny < danger.length && nx >= 0 && nx < danger.length; ny++, nx += dx)
                danger[ny][nx] += by;
    }

    static boolean search(int y) {
        boolean done = y == danger.length;
        for (int x = 0; !done && x < danger.length; x++) {
            if (danger[y][x] != 0) continue;
            steps++;
            spread(y, x, +1);
            if (!(done = search(y + 1))) spread(y, x, -1);
        }
        return done;
    }
}
