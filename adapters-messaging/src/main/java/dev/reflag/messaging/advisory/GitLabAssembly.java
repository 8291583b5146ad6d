package dev.reflag.messaging.advisory;

import dev.reflag.application.formats.AdvisorySource.Legible;
import dev.reflag.application.formats.AdvisorySource.Rejected;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.identity.PackageId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one advisory of the newest lines that share an id: the packages of all, and the rest of the last. */
final class GitLabAssembly {
    private static final int ID_OVERHEAD = 100;
    private static final int ENTRY_OVERHEAD = 200;
    private static final Comparator<Line> BY_DATE =
            Comparator.comparing(Line::date, Comparator.nullsLast(Comparator.naturalOrder()));

    private final Allowance memory =
            new Allowance(200 * Allowance.MEGABYTE, "the set of GitLab advisories that span lines");
    private final GitLabDates dates;
    private final Map<String, Integer> linesLeft = new HashMap<>();
    private final Map<String, List<Line>> unfinished = new HashMap<>();
    private final Map<String, List<BadLine>> badLines = new LinkedHashMap<>();
    private final Map<String, List<PackageId>> heldBack = new HashMap<>();

    private record Line(@Nullable Instant date, Advisory content) {
        /** Each registry has a snapshot and deltas of its own. */
        String registry() {
            return content.affected().isEmpty()
                    ? ""
                    : content.affected().get(0).id().type();
        }
    }

    private record BadLine(String file, Rejected rejected) {}

    GitLabAssembly(GitLabDates dates) {
        this.dates = dates;
    }

    void count(Advisory line) {
        if (linesLeft.merge(line.id(), 1, Integer::sum) == 1) {
            memory.spend(ID_OVERHEAD + Allowance.sizeOf(line.id()));
        }
    }

    void reject(String file, Rejected line) {
        memory.spend(ENTRY_OVERHEAD * (2L + line.legible().packages().size()) + Allowance.sizeOf(line.reason()));
        badLines.computeIfAbsent(line.id(), id -> new ArrayList<>()).add(new BadLine(file, line));
    }

    boolean hasLines() {
        return !linesLeft.isEmpty();
    }

    void add(String file, Advisory line, Consumer<Advisory> records) {
        List<Line> lines = unfinished.computeIfAbsent(line.id(), id -> new ArrayList<>());
        lines.add(new Line(dates.of(file), line));
        memory.spend(sizeOf(line));
        if (linesLeft.merge(line.id(), -1, (left, one) -> left == 1 ? null : left + one) != null) {
            return;
        }
        unfinished.remove(line.id());
        Advisory whole = join(lines);
        if (badLines.getOrDefault(line.id(), List.of()).stream().allMatch(bad -> isOutdated(bad, whole))) {
            lines.forEach(each -> memory.refund(sizeOf(each.content())));
            records.accept(whole);
        } else {
            // A part of an advisory must not be stored as the whole: that would clear the packages of the missing line.
            heldBack.put(
                    line.id(),
                    whole.affected().stream().map(AffectedPackage::id).toList());
        }
    }

    /** Hands over the rejected lines. The first of an advisory also names the packages of those held back with it. */
    void finish(Consumer<Rejected> rejections) {
        if (hasLines()) {
            throw Refusal.invalid("the advisories changed while they were being read; import them again");
        }
        badLines.forEach((id, lines) -> {
            List<PackageId> others = heldBack.getOrDefault(id, List.of());
            for (BadLine line : lines) {
                Legible legible = line.rejected().legible();
                rejections.accept(new Rejected(
                        id,
                        line.rejected().reason(),
                        new Legible(
                                legible.id(),
                                legible.aliases(),
                                dates.of(line.file()),
                                true,
                                Stream.concat(legible.packages().stream(), others.stream())
                                        .toList())));
                others = List.of();
            }
        });
    }

    private boolean isOutdated(BadLine line, Advisory whole) {
        Instant date = dates.of(line.file());
        return date != null && whole.modified() != null && date.isBefore(whole.modified());
    }

    private static Advisory join(List<Line> lines) {
        List<Line> oldestFirst = lines.stream().sorted(BY_DATE).toList();
        Map<String, Instant> newest = new HashMap<>();
        oldestFirst.stream()
                .filter(line -> line.date() != null)
                .forEach(line -> newest.put(line.registry(), line.date()));
        List<AffectedPackage> packages = oldestFirst.stream()
                .filter(line -> line.date() == null || line.date().equals(newest.get(line.registry())))
                .flatMap(line -> line.content().affected().stream())
                .toList();
        Line last = oldestFirst.get(oldestFirst.size() - 1);
        Advisory text = last.content();
        return new Advisory(
                text.id(), text.source(), text.description(), last.date(), text.withdrawn(), true, packages);
    }

    private static long sizeOf(Advisory line) {
        Advisory.Description text = line.description();
        long size = ENTRY_OVERHEAD + Allowance.sizeOf(text.summary()) + Allowance.sizeOf(text.details());
        for (String other :
                Stream.concat(text.aliases().stream(), text.urls().stream()).toList()) {
            size += ID_OVERHEAD + Allowance.sizeOf(other);
        }
        for (AffectedPackage affected : line.affected()) {
            size += ENTRY_OVERHEAD * (1L + affected.ranges().size())
                    + Allowance.sizeOf(affected.id().name());
            for (String version : affected.listed()) {
                size += ID_OVERHEAD + Allowance.sizeOf(version);
            }
        }
        return size;
    }
}
