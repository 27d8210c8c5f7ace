package __grade;

/** A `javac` that stays. A request holds its arguments, and the reply what it says, and then its status. */
final class GradeCompiler {
    public static void main(String[] args) {
        GradeResident resident = new GradeResident();
        System.setErr(System.out);
        while (true) {
            int status = com.sun.tools.javac.Main.compile(resident.request());
            System.out.println("status " + status);
            // Past 1, it is the compiler that failed, and not the file.
            if (status > 1) {
                Runtime.getRuntime().halt(status);
            }
            resident.endReply();
        }
    }
}
