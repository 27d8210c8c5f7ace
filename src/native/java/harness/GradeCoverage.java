package __grade;

import java.util.Arrays;

/** Counts where a submission goes, for a coverage run. `native::java::coverage` writes the calls. */
public final class GradeCoverage extends Thread {
    private static final String ASKED = " " + System.getenv("GRADE_COVERAGE") + " ";

    private static long[] counts = new long[0];
    private static long[] lasts = new long[0];
    private static boolean[] isOrdered = new boolean[0];
    private static long clock;

    GradeCoverage() {}

    public static synchronized int at(int point) {
        if (point >= counts.length) {
            counts = Arrays.copyOf(counts, point * 2 + 1);
            lasts = Arrays.copyOf(lasts, counts.length);
            isOrdered = Arrays.copyOf(isOrdered, counts.length);
        }
        if (counts[point]++ == 0) {
            isOrdered[point] = ASKED.contains(" " + point + " ");
        }
        lasts[point] = clock++;
        if (isOrdered[point]) {
            GradeProbe.send("o " + GradeProbe.thread() + " " + point);
        }
        return 0;
    }

    static synchronized void report() {
        for (int point = 0; point < counts.length; point++) {
            if (counts[point] > 0) {
                GradeProbe.send("u " + point + " " + counts[point] + " " + lasts[point]);
            }
        }
        GradeProbe.send("U");
    }

    /** It runs as a program ends. */
    @Override
    public void run() {
        report();
    }
}
