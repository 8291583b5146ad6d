package dev.reflag.client.internal.advisories;

import dev.reflag.client.internal.command.Doubt;
import dev.reflag.client.internal.terminal.Table;
import dev.reflag.client.internal.terminal.Terminal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a vendor's list holds, and what it hit. Each list holds the first of its total. */
record Listed(
        String advisory,
        boolean dryRun,
        long rows,
        long packages,
        List<Read> read,
        List<Line> rejected,
        List<Line> skipped,
        List<Kept> kept,
        long keptTotal,
        List<String> warnings,
        List<Doubt> doubts,
        List<Exposure> matches,
        long matchesTotal,
        List<NearMiss> nearMisses,
        long nearMissesTotal) {
    record Line(int line, String reason) {}

    record Read(int line, String ecosystem, String name, String versions) {}

    record Kept(String ecosystem, String name, String versions) {}

    record NearMiss(
            String project,
            String ref,
            String source,
            String name,
            @Nullable String version) {}

    void print(Terminal terminal) {
        terminal.line(advisory + ": " + Terminal.count(packages, "package") + ", "
                + Terminal.count(rejected.size(), "line") + " rejected, " + skipped.size() + " skipped"
                + (dryRun ? " (dry run: nothing was stored)" : ""));
        section(
                terminal,
                "Rows read",
                read,
                rows,
                new Table<Read>()
                        .column("LINE", Read::line)
                        .column("ECOSYSTEM", Read::ecosystem)
                        .column("NAME", Read::name)
                        .column("VERSIONS", Read::versions));
        if (keptTotal > 0) {
            section(
                    terminal,
                    "Kept from the earlier list, because a rejected line may mean them",
                    kept,
                    keptTotal,
                    new Table<Kept>()
                            .column("ECOSYSTEM", Kept::ecosystem)
                            .column("NAME", Kept::name)
                            .column("VERSIONS", Kept::versions));
        }
        section(terminal, "Matches, current and past", matches, matchesTotal, Exposure.table());
        section(
                terminal,
                "Near misses (the package is present at another version)",
                nearMisses,
                nearMissesTotal,
                new Table<NearMiss>()
                        .column("PROJECT", NearMiss::project)
                        .column("REF", NearMiss::ref)
                        .column("SOURCE", NearMiss::source)
                        .column("NAME", NearMiss::name)
                        .column("VERSION", NearMiss::version));
        rejected.forEach(line -> terminal.warn("rejected line " + line.line() + ": " + line.reason()));
        warnings.forEach(terminal::warn);
        Doubt.print(terminal, doubts);
    }

    private static <T> void section(Terminal terminal, String title, List<T> rows, long total, Table<T> table) {
        terminal.line("");
        terminal.line(title + ": " + Math.max(total, rows.size())
                + (total > rows.size() ? ", of which the first " + rows.size() + " follow" : ""));
        table.print(terminal, rows);
    }
}
