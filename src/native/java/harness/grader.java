package __grade;

/** The calls with which a Java submission may report its own steps. */
public final class grader {
    private grader() {}

    /** Reports that a piece goes down on this square. */
    public static void place(long row, long col) {
        GradeProbe.step('p', row, col);
    }

    /** Reports that the piece on this square is taken back. */
    public static void remove(long row, long col) {
        GradeProbe.step('r', row, col);
    }
}
