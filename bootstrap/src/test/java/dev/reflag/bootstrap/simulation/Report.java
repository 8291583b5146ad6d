package dev.reflag.bootstrap.simulation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.ToLongFunction;

/** What a run did and found. */
record Report(
        long seed,
        Map<Client.Operation, Integer> operations,
        List<Mishap> faults,
        int reindexes,
        int repeats,
        long lostClaims,
        List<String> serverErrors,
        List<Audit> audits,
        Duration took) {
    private static final int EXAMPLES = 5;

    boolean passed() {
        return serverErrors.isEmpty() && audits.stream().allMatch(Audit::isClean);
    }

    String text() {
        List<String> lines = new ArrayList<>();
        lines.add(line("seed", seed));
        lines.add(line(
                "operations",
                operations.values().stream().mapToInt(Integer::intValue).sum()));
        operations.forEach((kind, count) -> lines.add(line(label(kind), count)));
        lines.add(line("faults", faults.size()));
        new TreeSet<>(faults).forEach(kind -> lines.add(line(label(kind), Collections.frequency(faults, kind))));
        lines.add(line("reindexes", reindexes));
        lines.add(line("writes tried again", repeats));
        lines.add(line("claims lost to the other node", lostClaims));
        lines.add(line("5xx answers other than 503", serverErrors.size()));
        lines.add(line("comparisons", audits.size()));
        lines.add(line("totals compared", sum(Audit::totals)));
        lines.add(line("  of them with work in flight", sum(Audit::searchesInFlight)));
        lines.add(line("wrong totals", sum(audit -> audit.wrongTotals().size())));
        lines.add(line("found by verify", sum(Audit::drift)));
        lines.add(line("documents compared", sum(Audit::documents)));
        lines.add(line("wrong documents", sum(audit -> audit.wrongDocuments().size())));
        lines.add(line("seconds", took.toSeconds()));
        serverErrors.stream().limit(EXAMPLES).forEach(lines::add);
        audits.stream()
                .flatMap(audit -> audit.wrongTotals().stream())
                .limit(EXAMPLES)
                .forEach(lines::add);
        audits.stream()
                .flatMap(audit -> audit.wrongDocuments().stream())
                .limit(EXAMPLES)
                .forEach(wrong -> lines.add("wrong: " + wrong));
        lines.add(passed() ? "PASSED" : "FAILED");
        return String.join("\n", lines);
    }

    private long sum(ToLongFunction<Audit> figure) {
        return audits.stream().mapToLong(figure).sum();
    }

    private static String label(Enum<?> kind) {
        return "  " + kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String line(String label, long figure) {
        return String.format(Locale.ROOT, "%-32s%8d", label, figure);
    }
}
