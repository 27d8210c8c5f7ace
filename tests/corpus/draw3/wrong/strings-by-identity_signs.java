import java.util.*;

public class Main {
    static int k;
    static String[] sign;
    static boolean[] visited = new boolean[10];
    static List<String> list = new ArrayList<>();

    static boolean holds(int a, int b, String s) {
        if (s == "<") {
            return a < b;
        }
        return a > b;
    }

    static void dfs(int depth, int prev, String num) {
        if (depth == k + 1) {
            list.add(num);
            return;
        }
        for (int i = 0; i < 10; i++) {
            if (visited[i]) continue;
            if (depth == 0 || holds(prev, i, sign[depth - 1])) {
                visited[i] = true;
                dfs(depth + 1, i, num + i);
                visited[i] = false;
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        k = sc.nextInt();
        sign = new String[k];
        for (int i = 0; i < k; i++) {
            sign[i] = sc.next();
        }
        dfs(0, -1, "");
        Collections.sort(list);
        System.out.println(list.get(list.size() - 1));
        System.out.println(list.get(0));
    }
}
