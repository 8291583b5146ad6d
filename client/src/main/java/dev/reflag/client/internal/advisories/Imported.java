package dev.reflag.client.internal.advisories;

import dev.reflag.client.internal.terminal.Terminal;
import java.util.List;

/** Counts of records. {@code rejected} holds the first of {@code rejectedTotal}. */
record Imported(
        long started,
        long stopped,
        long changed,
        long unchanged,
        long stale,
        long notMalware,
        List<Rejected> rejected,
        long rejectedTotal) {
    private static final int REJECTIONS_SHOWN = 20;

    record Rejected(String id, String reason) {}

    void print(Terminal terminal, String name) {
        long rejections = Math.max(rejectedTotal, rejected.size());
        terminal.line(name + ": " + started + " started, " + stopped + " stopped, " + changed + " changed, " + unchanged
                + " unchanged, " + stale + " stale, " + notMalware + " not malware, " + rejections + " rejected");
        List<Rejected> shown = rejected.stream().limit(REJECTIONS_SHOWN).toList();
        shown.forEach(record -> terminal.warn("rejected " + record.id() + ": " + record.reason()));
        if (rejections > shown.size()) {
            terminal.warn((rejections - shown.size()) + " more rejected");
        }
        if (notMalware > 0) {
            terminal.note("left out " + Terminal.count(notMalware, "record")
                    + " with no malware mark; --all-malware takes them in");
        }
    }
}
