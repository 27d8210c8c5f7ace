package __grade;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Answers one request after another. `sandbox::resident` describes the exchange. */
abstract class GradeResident {
    abstract void answer(String[] request) throws IOException;

    final void serve() throws IOException {
        DataInputStream requests = new DataInputStream(System.in);
        PrintStream replies = System.out;
        try {
            while (true) {
                String[] request = new String[requests.readInt()];
                for (int at = 0; at < request.length; at++) {
                    request[at] = new String(requests.readNBytes(requests.readInt()), StandardCharsets.UTF_8);
                }
                answer(request);
                replies.print("\0\n");
                replies.flush();
            }
        } catch (EOFException noMore) {
            Runtime.getRuntime().halt(0);
        }
    }
}
