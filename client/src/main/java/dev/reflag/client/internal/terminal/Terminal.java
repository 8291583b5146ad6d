package dev.reflag.client.internal.terminal;

import dev.reflag.client.internal.Failure;
import java.io.PrintWriter;
import java.io.Writer;

/** Standard output holds the answer alone, as text or as JSON. Remarks go to standard error in either form. */
public final class Terminal {
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean json;

    public Terminal(PrintWriter out, PrintWriter err, boolean json) {
        this.out = out;
        this.err = err;
        this.json = json;
    }

    /** For a command whose answer is another document. */
    public Terminal forJson() {
        return new Terminal(out, err, true);
    }

    /** Counts with the right plural, for nouns that take an "s". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** A line of the answer, unless JSON was asked for. */
    public void line(String text) {
        if (!json) {
            out.println(Harmless.text(text));
        }
    }

    /** The service's reply as it came, if JSON was asked for. */
    public void json(String reply) {
        if (json) {
            out.println(reply.stripTrailing());
        }
    }

    /** Standard output, for a file that the service made. */
    public Writer export() {
        return out;
    }

    public void note(String text) {
        out.flush();
        err.println(Harmless.text(text));
        err.flush();
    }

    public void warn(String text) {
        note("warning: " + text);
    }

    public Progress progress(String activity) {
        return new Progress(this::note, activity);
    }

    /** A full disk must not pass for a complete answer, and a closed pipe should end the paging. */
    public void requireWritten() {
        if (out.checkError()) {
            throw new Failure("standard output is closed or full; the answer is incomplete");
        }
    }
}
