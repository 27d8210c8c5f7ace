package __grade;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Runs cases many times in one JVM, each time with another mutant on and with classes that are loaded afresh. */
public final class GradeMutants extends ClassLoader {
    private static final Map<String, byte[]> FILES = new HashMap<>();

    /** A run may have two mutants on, whose numbers are the two halves of this. */
    private static int both;

    /** Ends a mutant run. It is an `Error`, which a solver has no reason to catch. */
    static final class Over extends Error {
        private static final long serialVersionUID = 1;

        /** The submission ended itself, and the harness did not end it. */
        final boolean isExit;

        Over(boolean isExit) {
            super(null, null, false, false);
            this.isExit = isExit;
        }
    }

    private GradeMutants() {
        super(GradeMutants.class.getClassLoader());
    }

    public static boolean on(int mutant) {
        return mutant == (both & 0xFFFF) || mutant == both >> 16;
    }

    /** Each gives its second argument, in the type of its first. */
    public static int like(int old, double other) {
        return (int) other;
    }

    public static long like(long old, long other) {
        return other;
    }

    public static int like(int old, long other) {
        return (int) other;
    }

    public static char like(char old, long other) {
        return (char) other;
    }

    public static long like(long old, double other) {
        return (long) other;
    }

    public static double like(double old, double other) {
        return other;
    }

    public static void exit(int status) {
        if (!GradeProbe.IS_MUTANT_RUN) {
            System.exit(status);
        }
        throw new Over(true);
    }

    static void runAll() throws IOException {
        GradeResident resident = new GradeResident();
        while (GradeProbe.IS_RESIDENT) {
            String[] request = resident.request();
            Map<String, String> settings = new HashMap<>();
            for (int at = 1; at < request.length; at += 2) {
                settings.put(request[at], request[at + 1]);
            }
            runCase(settings, request[0].getBytes(StandardCharsets.UTF_8));
            resident.endReply();
        }
        runCase(System.getenv(), System.in.readAllBytes());
        Runtime.getRuntime().halt(0);
    }

    private static void runCase(Map<String, String> settings, byte[] input) throws IOException {
        int mostPrinted = Integer.parseInt(settings.get("GRADE_PRINTED"));
        for (String number : settings.get("GRADE_MUTANT").split(" ")) {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(printed, true, "UTF-8"));
            System.setErr(new PrintStream(new ByteArrayOutputStream()));
            both = Integer.parseInt(number);
            GradeProbe.reset(Long.parseLong(settings.get("GRADE_EVENTS")));
            if (endsWell(settings.get("GRADE_ARGS")) && System.getenv("GRADE_FUNCTION") == null) {
                String output = printed.toString("UTF-8");
                GradeProbe.send("w " + output.substring(Math.max(0, output.length() - mostPrinted)).replace('\n', '\u001f'));
            }
            GradeProbe.send("T");
        }
    }

    private static boolean endsWell(String arguments) {
        try {
            GradeRunner.run(new GradeMutants(), arguments);
            return true;
        } catch (Throwable error) {
            Throwable cause = error.getCause() == null ? error : error.getCause();
            return cause instanceof Over && ((Over) cause).isExit;
        }
    }

    /** The submission's classes are its own, so that each mutant run starts with fresh statics. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!FILES.containsKey(name)) {
            FILES.put(name, read(name));
        }
        byte[] bytes = FILES.get(name);
        Class<?> known = bytes == null ? super.loadClass(name, resolve) : findLoadedClass(name);
        return known != null ? known : defineClass(name, bytes, 0, bytes.length);
    }

    private static byte[] read(String name) {
        try (FileInputStream file = new FileInputStream("classes/" + name.replace('.', '/') + ".class")) {
            return file.readAllBytes();
        } catch (IOException notOurs) {
            return null;
        }
    }
}
