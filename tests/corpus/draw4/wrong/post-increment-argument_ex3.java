import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static int n, count;
    static boolean[] vertical, slash, backslash;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine().trim());
        vertical = new boolean[n];
        slash = new boolean[2 * n];
        backslash = new boolean[2 * n];
        setQueen(0);
        System.out.println(count);
    }

    static boolean setQueen(int row) {
        if (row == n) return true;

        for (int c = 0; c < n; c++) {
            if (vertical[c] || slash[row + c] || backslash[row - c + n]) continue;

            vertical[c] = slash[row + c] = backslash[row - c + n] = true;
            count++;
            if (setQueen(row++)) return true;
            vertical[c] = slash[row + c] = backslash[row - c + n] = false;
        }
        return false;
    }
}
