package week3.queens;

import java.io.*;

public class 퀸놓기 {
    static int n, total;
    static int[] at;

    public static void main(String[] args) throws IOException {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
            n = Integer.parseInt(in.readLine().trim());
        }
        at = new int[n];
        go(0);
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write(total + "\n");
        out.close();
    }

    static void go(int y) {
        if (y == n) {
            total++;
            return;
        }
        next:
        for (int x = 0; x < n; x++) {
            for (int k = 0; k < y; k++)
                if (at[k] == x || Math.abs(at[k] - x) == y - k) continue next;
            at[y] = x;
            go(y + 1);
        }
    }
}
