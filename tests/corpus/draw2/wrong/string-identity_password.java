import java.util.*;

public class Main {
    static int L, C;
    static String[] letters, code;
    static final String[] VOWELS = {"a", "e", "i", "o", "u"};

    static boolean isVowel(String s) {
        for (String v : VOWELS) {
            if (s == v) return true;
        }
        return false;
    }

    static void comb(int depth, int start) {
        if (depth == L) {
            int v = 0;
            for (String s : code) {
                if (isVowel(s)) v++;
            }
            if (v >= 1 && L - v >= 2) System.out.println(String.join("", code));
            return;
        }
        for (int i = start; i < C; i++) {
            code[depth] = letters[i];
            comb(depth + 1, i + 1);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        L = sc.nextInt();
        C = sc.nextInt();
        letters = new String[C];
        code = new String[L];
        for (int i = 0; i < C; i++) letters[i] = sc.next();
        Arrays.sort(letters);
        comb(0, 0);
    }
}
