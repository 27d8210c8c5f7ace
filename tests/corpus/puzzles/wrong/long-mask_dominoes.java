import java.util.Scanner;

class Main {
    static int height, width;

    static long ways(long filled) {
        int cell = Long.numberOfTrailingZeros(~filled);
        if (cell >= height * width) return 1;
        long result = 0;
        long flat = 3L << cell;
        if (cell % width + 1 < width && (filled & flat) == 0) {
            result += ways(filled | flat);
        }
        long upright = (1L << cell) | (1L << (cell + height));
        if (cell / width + 1 < height && (filled & upright) == 0) {
            result += ways(filled | upright);
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        height = in.nextInt();
        width = in.nextInt();
        long filled = 0;
        for (int r = 0; r < height; r++) {
            String line = in.next();
            for (int c = 0; c < width; c++) {
                if (line.charAt(c) == '#') filled |= 1L << (r * width + c);
            }
        }
        System.out.println(ways(filled));
    }
}
