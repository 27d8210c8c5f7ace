package __grade;

import java.io.IOException;
import java.io.PrintWriter;

/** A `javac` that stays. A request holds its arguments, and the reply what it says, and then its status. */
final class GradeCompiler extends GradeResident {
    public static void main(String[] args) throws IOException {
        new GradeCompiler().serve();
    }

    @Override
    void answer(String[] arguments) {
        PrintWriter said = new PrintWriter(System.out);
        int status = com.sun.tools.javac.Main.compile(arguments, said);
        said.print("status " + status + "\n");
        said.flush();
        // Past 1, it is the compiler that failed, and not the file.
        if (status > 1) {
            Runtime.getRuntime().halt(status);
        }
    }
}
