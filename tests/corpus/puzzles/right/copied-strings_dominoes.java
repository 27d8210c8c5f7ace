import java.io.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] head = reader.readLine().trim().split(" ");
        int height = Integer.parseInt(head[0]);
        int width = Integer.parseInt(head[1]);
        StringBuilder all = new StringBuilder();
        for (int i = 0; i < height; i++) all.append(reader.readLine().trim());
        System.out.println(count(all.toString(), width));
    }

    static String cover(String floor, int a, int b) {
        char[] copy = floor.toCharArray();
        copy[a] = '#';
        copy[b] = '#';
        return new String(copy);
    }

    static int count(String floor, int width) {
        int at = floor.indexOf('.');
        if (at < 0) return 1;
        int ways = 0;
        if ((at + 1) % width != 0 && floor.charAt(at + 1) == '.') {
            ways += count(cover(floor, at, at + 1), width);
        }
        if (at + width < floor.length() && floor.charAt(at + width) == '.') {
            ways += count(cover(floor, at, at + width), width);
        }
        return ways;
    }
}
