package dev.reflag.client.internal.advisories;

import dev.reflag.client.internal.terminal.Terminal;
import java.util.List;

/** Counts of records. {@code rejected} and {@code warnings} hold the first of their totals. */
record Imported(
        long started,
        long stopped,
        long changed,
        long unchanged,
        long stale,
        long notMalware,
        List<Remark> rejected,
        long rejectedTotal,
        List<Remark> warnings,
        long warningsTotal) {
    private static final int REMARKS_SHOWN = 20;

    record Remark(String id, String reason) {}

    long rejections() {
        return Math.max(rejectedTotal, rejected.size());
    }

    void print(Terminal terminal, String name) {
        terminal.line(name + ": " + started + " started, " + stopped + " stopped, " + changed + " changed, " + unchanged
                + " unchanged, " + stale + " stale, " + notMalware + " not malware, " + rejections() + " rejected"
                + (warningsTotal == 0 ? "" : ", " + Terminal.count(warningsTotal, "warning")));
        print(terminal, "rejected ", rejected, rejections(), "more rejected");
        print(terminal, "", warnings, warningsTotal, "more warnings");
        if (notMalware > 0) {
            terminal.note("left out " + Terminal.count(notMalware, "record")
                    + " not recognised as malware; 'reflag advisories mark ID' takes one in, and --all-malware all");
        }
    }

    private static void print(Terminal terminal, String prefix, List<Remark> remarks, long total, String more) {
        List<Remark> shown = remarks.stream().limit(REMARKS_SHOWN).toList();
        shown.forEach(remark -> terminal.warn(prefix + remark.id() + ": " + remark.reason()));
        if (total > shown.size()) {
            terminal.warn((total - shown.size()) + " " + more);
        }
    }
}
