package __grade;

import java.io.File;
import java.io.FilterInputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Runs a Java submission on one case: as a function, or else as a program. */
public final class GradeRunner implements Thread.UncaughtExceptionHandler {
    private static final int MOST_LINES = 4;

    /** It loads the submission's classes. */
    private static ClassLoader loader;

    /** The names of its files. The last is the one that it starts from. */
    private static List<String> files;

    private GradeRunner() {}

    public static void main(String[] args) {
        files = Arrays.asList(args);
        GradeRunner runner = new GradeRunner();
        Thread.setDefaultUncaughtExceptionHandler(runner);
        // Java closes its input by opening /dev/null for writing, which no submission may do.
        System.setIn(new FilterInputStream(System.in) {
            @Override
            public void close() {}
        });
        if (GradeProbe.IS_COVERAGE) {
            Runtime.getRuntime().addShutdownHook(new GradeCoverage());
        }
        try {
            if (GradeProbe.IS_MUTANT_RUN) {
                GradeMutants.runAll();
            } else {
                run(GradeRunner.class.getClassLoader(), System.getenv("GRADE_ARGS"));
            }
        } catch (Throwable error) {
            runner.uncaughtException(Thread.currentThread(), error);
        }
    }

    static void run(ClassLoader loader, String arguments) throws Exception {
        GradeRunner.loader = loader;
        GradeProbe.send("m");
        String function = System.getenv("GRADE_FUNCTION");
        if (function == null) {
            runProgram();
        } else {
            callFunction(function, GradeValues.read(arguments));
        }
    }

    private static void callFunction(String name, List<Object> values) throws Exception {
        GradeProbe.send("f");
        Method method = find(name, values);
        Object[] arguments = new Object[values.size()];
        for (int at = 0; at < arguments.length; at++) {
            arguments[at] = GradeValues.as(values.get(at), method.getGenericParameterTypes()[at]);
        }
        StringBuilder record = new StringBuilder("v");
        GradeValues.write(invoke(method, arguments), record);
        GradeProbe.finish(record.toString(), 0);
    }

    private static void runProgram() throws Exception {
        Method usual = find("main", Collections.singletonList(Collections.emptyList()));
        Method bare = usual == null ? find("main", Collections.emptyList()) : null;
        if (usual != null) {
            invoke(usual, (Object) new String[0]);
        } else if (bare != null) {
            invoke(bare);
        }
    }

    /** The method of this name, in whichever class has it. Of several, one that suits the values. */
    private static Method find(String name, List<Object> values) throws ClassNotFoundException {
        Method any = null;
        List<String> classes = classesIn(new File("classes"), "");
        for (String className : new ArrayList<>(classes)) {
            if (new File("supplied", className.split("\\$")[0] + ".java").exists()) {
                classes.remove(className);
            }
        }
        // Another class may have a `main` too, with which its author tried it out.
        String root = "." + files.get(files.size() - 1);
        for (int at = 0; at < classes.size(); at++) {
            if (("." + classes.get(at) + ".java").endsWith(root)) {
                classes.add(0, classes.remove(at));
            }
        }
        for (String className : classes) {
            for (Method method : Class.forName(className, false, loader).getDeclaredMethods()) {
                boolean isWritten = !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers());
                if (isWritten && method.getName().equals(name) && method.getParameterCount() == values.size()) {
                    if (suits(method, values)) {
                        return method;
                    }
                    any = any == null ? method : any;
                }
            }
        }
        return any;
    }

    /** Whether it takes a number wherever a number is given, and nowhere else. */
    private static boolean suits(Method method, List<Object> values) {
        for (int at = 0; at < values.size(); at++) {
            Class<?> type = method.getParameterTypes()[at];
            boolean isNumber = type == int.class || type == long.class || type == double.class || type == float.class || Number.class.isAssignableFrom(type);
            if (isNumber != values.get(at) instanceof Number) {
                return false;
            }
        }
        return true;
    }

    private static List<String> classesIn(File folder, String prefix) {
        File[] files = folder.listFiles();
        Arrays.sort(files);
        List<String> names = new ArrayList<>();
        for (File file : files) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                names.addAll(classesIn(file, name + "."));
            } else {
                names.add(name.substring(0, name.length() - ".class".length()));
            }
        }
        return names;
    }

    private static Object invoke(Method method, Object... arguments) throws Exception {
        Object owner = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        method.setAccessible(true);
        return method.invoke(owner, arguments);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) && error.getCause() != null) {
            error = error.getCause();
        }
        String message = error.getMessage() == null ? "" : error.getMessage();
        if (error instanceof OutOfMemoryError) {
            GradeProbe.finish(message.contains("native thread") ? "x threads" : "x memory", 1);
        }
        String kind = error instanceof StackOverflowError ? "recursion" : error instanceof IndexOutOfBoundsException ? "index" : "other";
        String name = error.getClass().getSimpleName() + (message.isEmpty() ? "" : ": ");
        GradeProbe.send("c " + kind + " " + lines(error) + " " + name + message);
        // As in "Index 4 out of bounds for length 4".
        String[] words = message.split(" ");
        GradeProbe.finish(kind.equals("index") && words.length == 8 ? "i " + words[1] + " " + words[7] : "", 1);
    }

    /** The submission's lines, the outermost call first. For a full stack, the one that fills it. */
    private String lines(Throwable error) {
        List<String> all = new ArrayList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getModuleName() == null && files.contains(frame.getFileName())) {
                all.add(Integer.toString(frame.getLineNumber()));
            }
        }
        if (error instanceof StackOverflowError && !all.isEmpty()) {
            return all.get(all.size() - 1);
        }
        List<String> distinct = new ArrayList<>(new java.util.LinkedHashSet<>(all));
        distinct = distinct.subList(0, Math.min(MOST_LINES, distinct.size()));
        Collections.reverse(distinct);
        return distinct.isEmpty() ? "-" : String.join(",", distinct);
    }
}
