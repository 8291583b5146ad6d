package dev.reflag.messaging.list;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.formats.IndicatorList.Line;
import dev.reflag.application.formats.IndicatorList.Rejection;
import dev.reflag.application.formats.IndicatorList.Row;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.PackageId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Collects what became of each line. Nothing is stored or skipped without passing the {@link VersionAudit}. */
final class Tally {
    private static final int MAX_ROWS = 200_000;
    private static final int MAX_VERSIONS = 1_000_000;
    private static final int MAX_WARNINGS = 20;
    private static final int MAX_NAMES_OF_A_REJECTION = 100;

    /** Audited at the end, because a heading may name a release that the rows below it store. */
    private record Skipped(Line line, String text, @Nullable String defaultType) {}

    private final List<Row> rows = new ArrayList<>();
    private final List<Rejection> rejected = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<String> assumptions = new LinkedHashSet<>();
    private int versions;

    void add(int number, String text, Attempt attempt, @Nullable String defaultType) {
        String fault = attempt.fault();
        if (fault != null) {
            reject(new Line(number, fault), text, attempt.names(), attempt.namesAll(), defaultType);
        } else if (attempt.rows().isEmpty()) {
            // The numbers are the image's or the address's own. Only name@version still speaks of a package.
            String pins =
                    Prose.pins(Remarks.without(text)).map(Prose.Pin::written).collect(Collectors.joining(" "));
            skip(number, pins, "not a package", defaultType);
        } else {
            store(attempt);
        }
    }

    void skip(int number, String text, String reason, @Nullable String defaultType) {
        skipped.add(new Skipped(new Line(number, reason), text, defaultType));
        requireWithinLimits();
    }

    void reject(int number, String reason) {
        reject(new Line(number, reason), "", List.of(), false, null);
    }

    void warn(String warning) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(warning);
        }
    }

    boolean hasRows() {
        return !rows.isEmpty();
    }

    int rowCount() {
        return rows.size();
    }

    /** @throws Refusal if nothing looked like a list */
    IndicatorList finish() {
        Map<String, Set<String>> stored = new HashMap<>();
        for (Row row : rows) {
            Set<String> tokens = stored.computeIfAbsent(Prose.key(row.name()), name -> new HashSet<>());
            VersionAudit.tokensOf(row.affected()).forEach(tokens::add);
        }
        List<Line> passed = new ArrayList<>();
        for (Skipped each : skipped) {
            VersionAudit.faultOfSkipped(each.text(), stored)
                    .map(fault -> new Line(each.line().line(), fault))
                    .ifPresentOrElse(
                            line -> reject(line, each.text(), List.of(), false, each.defaultType()),
                            () -> passed.add(each.line()));
        }
        if (rows.isEmpty() && rejected.isEmpty()) {
            throw Refusal.invalid("the list names no packages; write one a line, such as name@1.2.3");
        }
        rejected.sort(Comparator.comparingInt(Rejection::line));
        warnings.addAll(assumptions);
        return new IndicatorList(rows, rejected, passed, List.copyOf(warnings));
    }

    private void store(Attempt attempt) {
        for (Row row : attempt.rows()) {
            rows.add(row);
            versions += row.affected().listed().size() + row.affected().ranges().size();
        }
        attempt.names().stream()
                .filter(ListedName::assumed)
                .forEach(name -> assumptions.add((name.id().type().equals("pypi")
                                ? "rows in pip's form, name==version, are taken as pypi"
                                : "rows that name no ecosystem are taken as npm")
                        + "; give the ecosystem if they are not"));
        requireWithinLimits();
    }

    private void reject(Line line, String text, List<ListedName> names, boolean namesAll, @Nullable String type) {
        Set<PackageId> packages = new LinkedHashSet<>();
        names.forEach(name -> packages.add(name.id()));
        boolean namesMore = packages.addAll(ListedName.evidentIn(Remarks.withoutAdvice(text), type));
        rejected.add(new Rejection(
                line.line(),
                line.reason(),
                packages.stream().limit(MAX_NAMES_OF_A_REJECTION).toList(),
                namesAll && !namesMore));
        requireWithinLimits();
    }

    private void requireWithinLimits() {
        if (Math.max(rows.size(), Math.max(rejected.size(), skipped.size())) > MAX_ROWS || versions > MAX_VERSIONS) {
            throw Refusal.tooLarge(
                    "the list has more than the limit of " + MAX_ROWS + " rows or " + MAX_VERSIONS + " versions");
        }
    }
}
