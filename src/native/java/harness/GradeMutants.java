package __grade;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;

/** Runs one case many times in one JVM, each time with another mutant on and with classes that are loaded afresh. */
public final class GradeMutants extends ClassLoader {
    private static final int MOST_PRINTED = 4000;
    private static final Map<String, byte[]> FILES = new HashMap<>();

    /** The mutant that is on. */
    public static int mutant;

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

    public static void exit(int status) {
        if (!GradeProbe.IS_MUTANT_RUN) {
            System.exit(status);
        }
        throw new Over(true);
    }

    static void runAll() throws IOException {
        byte[] input = System.in.readAllBytes();
        for (String number : System.getenv("GRADE_MUTANT").split(" ")) {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(printed, true, "UTF-8"));
            System.setErr(new PrintStream(new ByteArrayOutputStream()));
            mutant = Integer.parseInt(number);
            GradeProbe.reset();
            if (endsWell() && System.getenv("GRADE_FUNCTION") == null) {
                String output = printed.toString("UTF-8");
                GradeProbe.send("w " + output.substring(Math.max(0, output.length() - MOST_PRINTED)).replace('\n', '\u001f'));
            }
            GradeProbe.send("T");
        }
        Runtime.getRuntime().halt(0);
    }

    private static boolean endsWell() {
        try {
            GradeRunner.run(new GradeMutants());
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
