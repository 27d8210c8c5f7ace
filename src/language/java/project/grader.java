/**
 * A stand-in for running your solver yourself. `grade` brings its own.
 *
 * Set the environment variable GRADER_TRACE to see each step.
 */
class grader {
    /** Call this where a piece goes down. */
    static void place(long row, long col) {
        trace("place ", row, col);
    }

    /** Call this where a piece is taken back. */
    static void remove(long row, long col) {
        trace("remove", row, col);
    }

    private static void trace(String call, long row, long col) {
        if (System.getenv("GRADER_TRACE") != null) {
            System.err.println(call + " " + row + "," + col);
        }
    }
}
