package __grade;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The other half of `sandbox::resident`, which describes the exchange. */
final class GradeResident {
    private final DataInputStream requests = new DataInputStream(System.in);
    private final PrintStream replies = System.out;

    /** Waits for the next request. If there will be none, the JVM ends. */
    String[] request() {
        try {
            String[] fields = new String[requests.readInt()];
            for (int at = 0; at < fields.length; at++) {
                fields[at] = new String(requests.readNBytes(requests.readInt()), StandardCharsets.UTF_8);
            }
            return fields;
        } catch (IOException noMore) {
            Runtime.getRuntime().halt(0);
            return null;
        }
    }

    void endReply() {
        replies.print("\0\n");
        replies.flush();
    }
}
