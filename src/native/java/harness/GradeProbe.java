package __grade;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the probes in a submission call. `runner::wire` describes the records that it writes. */
public final class GradeProbe {
    /** Stands for a value that is no integer. */
    private static final long NONE = Long.MIN_VALUE;
    /** Stands for a grid whose rows are one array. */
    private static final long SHARED_ROWS = Integer.MIN_VALUE + 1L;
    /** A recursion this deep is no search of a board. */
    private static final int DEEPEST = 600;
    /** The point at which a mutant's turns are counted. */
    private static final int TURN = 1_000_000;

    static final boolean IS_RESIDENT = System.getenv("GRADE_RESIDENT") != null;
    private static final FileOutputStream CHANNEL = IS_RESIDENT ? new FileOutputStream(FileDescriptor.out) : open(System.getenv("GRADE_CHANNEL"));
    private static final long MOST_STEPS = Long.parseLong(System.getenv("GRADE_STEPS"));
    /** Whether the searches are to take no choice. */
    public static final boolean IS_CUT = System.getenv("GRADE_CUT") != null;
    static final boolean IS_COVERAGE = System.getenv("GRADE_COVERAGE") != null;
    static final boolean IS_MUTANT_RUN = System.getenv("GRADE_MUTANT") != null;
    /** One build may hold the detailed trace, the snapshots and the mutants, and a run is of one of them. */
    private static final boolean TAKES_SNAPSHOTS = System.getenv("GRADE_SNAPSHOTS") != null;
    private static long snapshotsLeft = TAKES_SNAPSHOTS ? Long.parseLong(System.getenv("GRADE_SNAPSHOTS")) : 0;
    private static final boolean IS_TRACED = !IS_MUTANT_RUN && !TAKES_SNAPSHOTS;
    private static final AtomicLong STEPS = new AtomicLong();
    private static final AtomicLong PROBES = new AtomicLong();
    private static final AtomicLong EVENTS = new AtomicLong();
    private static final AtomicLong THREADS = new AtomicLong();
    private static long mostEvents = Long.parseLong(System.getenv("GRADE_EVENTS"));

    /** A thread's number, and for each recursion, the depth of the call that is about to be made. */
    private static final class PerThread {
        final long thread = THREADS.getAndIncrement();
        final int[] coming = new int[16];
    }

    private static final ThreadLocal<PerThread> PER_THREAD = new ThreadLocal<PerThread>() {
        @Override
        protected PerThread initialValue() {
            return new PerThread();
        }
    };

    /** The line that called `grader`. A lambda here would cost every case a slow start. */
    private static final class Caller implements Function<Stream<StackWalker.StackFrame>, Integer> {
        @Override
        public Integer apply(Stream<StackWalker.StackFrame> frames) {
            Iterator<StackWalker.StackFrame> each = frames.iterator();
            each.next();
            each.next();
            return each.next().getLineNumber();
        }
    }

    private GradeProbe() {}

    private static FileOutputStream open(String place) {
        try {
            if (!Character.isDigit(place.charAt(0))) {
                return new FileOutputStream(place, true);
            }
            FileDescriptor descriptor = new FileDescriptor();
            Field number = FileDescriptor.class.getDeclaredField("fd");
            number.setAccessible(true);
            number.setInt(descriptor, Integer.parseInt(place));
            return new FileOutputStream(descriptor);
        } catch (IOException | ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** Each record is written at once, so that the steps before a crash survive it. */
    static void send(String record) {
        try {
            CHANNEL.write((record.replace('\n', ' ') + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException full) {
            Runtime.getRuntime().halt(1);
        }
    }

    static long thread() {
        return PER_THREAD.get().thread;
    }

    /** Makes ready for the next mutant run. */
    static void reset(long fuel) {
        mostEvents = fuel;
        STEPS.set(0);
        PROBES.set(0);
        EVENTS.set(0);
        java.util.Arrays.fill(PER_THREAD.get().coming, 0);
    }

    static void finish(String record, int status) {
        if (IS_MUTANT_RUN) {
            send(record);
            throw new GradeMutants.Over(false);
        }
        if (IS_COVERAGE) {
            GradeCoverage.report();
        }
        send(record);
        System.out.flush();
        Runtime.getRuntime().halt(status);
    }

    static void step(char tag, long row, long col) {
        if (MOST_STEPS == 0) {
            return;
        }
        if (STEPS.getAndIncrement() >= MOST_STEPS) {
            // Endless recursion with small frames can use up the steps before the stack.
            if (new Throwable().getStackTrace().length > DEEPEST) {
                throw new StackOverflowError();
            }
            finish("x steps", 1);
        }
        send(tag + " " + row + " " + col + " " + StackWalker.getInstance().walk(new Caller()));
    }

    /** The depth of the calls that a recursive method will make. It asks as it starts. */
    public static int entered(int group) {
        int[] coming = PER_THREAD.get().coming;
        int depth = coming[group];
        coming[group] = 0;
        return depth + 1;
    }

    public static int call(int site, int group, int depth, long... values) {
        PER_THREAD.get().coming[group] = depth;
        if (depth == DEEPEST && PROBES.get() < MOST_STEPS) {
            PROBES.set(MOST_STEPS);
        }
        return at(site, depth, values);
    }

    public static int at(int site, long depth, long... values) {
        long recorded = PROBES.getAndIncrement();
        if (recorded == MOST_STEPS) {
            send("z");
        } else if (recorded < MOST_STEPS) {
            StringBuilder record = new StringBuilder("k " + site + " " + thread() + " " + depth);
            for (long value : values) {
                record.append(' ').append(value);
            }
            send(record.toString());
        }
        return 0;
    }

    /** Counts an event, and ends a run that has had too many. */
    private static void spend() {
        if (EVENTS.getAndIncrement() >= mostEvents) {
            finish("D", 1);
        }
    }

    /** Writes down a variable, if it holds plain data. */
    public static int show(int number, Object value) {
        StringBuilder text = new StringBuilder();
        if (TAKES_SNAPSHOTS && snapshotsLeft <= 0) {
            spend();
        } else if (TAKES_SNAPSHOTS && GradeValues.describe(value, text)) {
            spend();
            snapshotsLeft -= 1 + text.length() / 100;
            send("y " + number + " " + text);
        }
        return 0;
    }

    public static int note(int point, long value) {
        if (point == TURN && IS_MUTANT_RUN) {
            spend();
        } else if (point != TURN && IS_TRACED) {
            spend();
            send("d " + point + " " + value);
        }
        return 0;
    }

    public static long of(Object value) {
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        }
        return value == null || Boolean.FALSE.equals(value) ? 0 : Boolean.TRUE.equals(value) ? 1 : NONE;
    }

    private static boolean sharesRows(Object value) {
        Object[] rows = value instanceof Object[] ? (Object[]) value : new Object[0];
        return rows.length > 1 && rows[0] != null && rows[0] == rows[1] && rows[0].getClass().isArray();
    }

    public static long item(Object list, long index) {
        boolean isThere = list != null && 0 <= index && index < Array.getLength(list);
        return isThere && !(list instanceof boolean[]) ? of(Array.get(list, (int) index)) : NONE;
    }

    // `see` records a value as it passes, and `then` passes one on after a probe. Each keeps its type.

    public static <T> T see(int point, T value) { if (IS_TRACED) note(point, sharesRows(value) ? SHARED_ROWS : of(value)); return value; }
    public static int see(int point, int value) { if (IS_TRACED) note(point, of(value)); return value; }
    public static long see(int point, long value) { if (IS_TRACED) note(point, of(value)); return value; }
    public static boolean see(int point, boolean value) { if (IS_TRACED) note(point, of(value)); return value; }
    public static char see(int point, char value) { if (IS_TRACED) note(point, of(value)); return value; }
    public static byte see(int point, byte value) { if (IS_TRACED) note(point, of(value)); return value; }
    public static short see(int point, short value) { if (IS_TRACED) note(point, of(value)); return value; }
    public static double see(int point, double value) { if (IS_TRACED) note(point, of(value)); return value; }
    public static float see(int point, float value) { if (IS_TRACED) note(point, of(value)); return value; }

    public static <T> T then(int probed, T value) { return value; }
    public static int then(int probed, int value) { return value; }
    public static long then(int probed, long value) { return value; }
    public static boolean then(int probed, boolean value) { return value; }
    public static char then(int probed, char value) { return value; }
    public static byte then(int probed, byte value) { return value; }
    public static short then(int probed, short value) { return value; }
    public static double then(int probed, double value) { return value; }
    public static float then(int probed, float value) { return value; }
}
