import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** Loads the classes that `javac`, the harness and a usual solver need, so that they can be archived. */
final class WarmUp {
    private WarmUp() {}

    public static void main(String[] args) throws Exception {
        ToolProvider.getSystemJavaCompiler().run(null, null, null, args);
        List<Integer> numbers = new ArrayList<>();
        numbers.add(new Scanner(new InputStreamReader(new java.io.ByteArrayInputStream("8".getBytes()))).nextInt());
        numbers.add(Integer.valueOf(new StringTokenizer(new BufferedReader(new StringReader("8")).readLine()).nextToken()));
        numbers.add(IntStream.range(0, 8).filter(number -> number > 4).sum());
        numbers.add(StackWalker.getInstance().walk(frames -> frames.iterator().next().getLineNumber()));
        numbers.add(WarmUp.class.getDeclaredMethods()[0].getGenericParameterTypes().length + System.getenv().size());
        System.out.printf("%s %s %d%n", new HashSet<>(numbers), Arrays.toString(new ArrayDeque<>(numbers).toArray()), new AtomicLong().get());
    }
}
