import java.util.concurrent.RecursiveTask;

public class Main extends RecursiveTask<Integer> {
    final int all, c, l, r;
    Main(int all, int c, int l, int r) { this.all = all; this.c = c; this.l = l; this.r = r; }

    protected Integer compute() {
        if (c == all) return 1;
        int total = 0;
        for (int b = 1; b <= all; b *= 2)
            if ((b & (c | l | r)) == 0) total += new Main(all, c | b, (l | b) << 1, (r | b) >> 1).invoke();
        return total;
    }

    static int solve(int n) { return new Main((1 << n) - 1, 0, 0, 0).invoke(); }
}
