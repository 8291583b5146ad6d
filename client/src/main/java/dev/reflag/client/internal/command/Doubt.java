package dev.reflag.client.internal.command;

import dev.reflag.client.internal.terminal.Terminal;
import java.util.Collection;

/** Why an empty or short answer may not be good news. */
public record Doubt(String code, String message) {
    /** An export has room for the codes alone. */
    static Doubt ofExport(String code) {
        return new Doubt(
                code, "this export may lack matches; the same command without --format says why, and what to do");
    }

    /** Warns of each once, on standard error, also when JSON was asked for. */
    public static void print(Terminal terminal, Collection<Doubt> doubts) {
        doubts.stream().distinct().forEach(doubt -> terminal.warn(doubt.message + " (" + doubt.code + ")"));
    }
}
