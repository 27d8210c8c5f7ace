public class Main {
    static int 세기(int[] 판, int 줄) \u007b
        if (줄 == 판.length) return 1;
        int 합 = 0;
        for (int 칸 = 0; 칸 < 판.length; 칸++) {
            boolean 안전 = true;
            for (int i = 0; i < 줄; i++) 안전 &= 판[i] != 칸 && Math.abs(판[i] - 칸) != 줄 - i;
            if (안전) { 판[줄] = 칸; 합 += 세기(판, 줄 + 1); }
        }
        return 합;
    }

    static int solve(int n) { return 세기(new int[n], 0); }
}
