import java.util.Scanner;

public class Main {
    static class Egg {
        int s, w;

        Egg(int s, int w) {
            this.s = s;
            this.w = w;
        }

        boolean isBroken() {
            return s < 0;
        }
    }

    static Egg[] list;
    static int answer;

    static void turn(int hand) {
        if (hand == list.length) {
            int count = 0;
            for (Egg e : list) {
                if (e.isBroken()) count++;
            }
            answer = count;
            return;
        }
        Egg mine = list[hand];
        boolean moved = false;
        for (Egg other : list) {
            if (other == mine || mine.isBroken() || other.isBroken()) continue;
            moved = true;
            mine.s -= other.w;
            other.s -= mine.w;
            turn(hand + 1);
            mine.s += other.w;
            other.s += mine.w;
        }
        if (!moved) turn(hand + 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        list = new Egg[in.nextInt()];
        for (int i = 0; i < list.length; i++) {
            list[i] = new Egg(in.nextInt(), in.nextInt());
        }
        turn(0);
        System.out.println(answer);
    }
}
