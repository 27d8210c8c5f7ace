import java.io.*;
import java.util.*;

public class Main {
    static int l, c;
    static char[] arr;
    static boolean[] visited;
    static StringBuilder sb = new StringBuilder();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        l = Integer.parseInt(st.nextToken());
        c = Integer.parseInt(st.nextToken());
        arr = br.readLine().replace(" ", "").toCharArray();
        Arrays.sort(arr);
        visited = new boolean[c];
        dfs("", 0, 0);
        System.out.print(sb);
    }

    static void dfs(String word, int vowels, int consonants) {
        if (word.length() == l) {
            if (vowels > 0 && consonants > 2) {
                sb.append(word).append('\n');
            }
            return;
        }
        for (int i = 0; i < c; i++) {
            if (visited[i]) continue;
            visited[i] = true;
            int v = "aeiou".indexOf(arr[i]) >= 0 ? 1 : 0;
            dfs(word + arr[i], vowels + v, consonants + 1 - v);
            visited[i] = false;
        }
    }
}
