package dev.reflag.application.history;

import dev.reflag.application.store.Scans;
import dev.reflag.domain.upload.Moment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Fits the stays that a scan has found to the stored ones. A stored stay that is the same one, whether from an earlier scan
 * or as a pipeline saw it, is replaced. Any other is kept: it was true of commits that a force push has taken away.
 */
final class StayMerge {
    private final Map<Long, List<Scans.Row>> stored;
    private final Set<Long> erased = new HashSet<>();
    private final Set<Long> replaced = new HashSet<>();
    private final Map<Long, List<Scans.Past>> written = new LinkedHashMap<>();
    private final Map<Long, Moment> starts = new HashMap<>();

    StayMerge(List<Scans.Row> rows) {
        this.stored = rows.stream().collect(Collectors.groupingBy(Scans.Row::versionId));
    }

    /** For the stays of the one ref whose rows were given. */
    void addPast(List<Scans.Past> stays) {
        // Commits first: two stays can overlap in time where clocks are wrong.
        List<List<Scans.Row>> twins = stays.stream()
                .map(stay -> take(stay, row -> sharesCommit(row, stay)))
                .toList();
        for (int i = 0; i < stays.size(); i++) {
            Scans.Past stay = stays.get(i);
            List<Scans.Row> same = new ArrayList<>(twins.get(i));
            same.addAll(take(stay, row -> !row.scanned() && startsWithin(row, stay)));
            write(stay, same);
        }
    }

    /** For a line that has ended. An earlier scan may have stored its commits under another name. */
    void addSide(Scans.Past stay) {
        if (rowsOf(stay.versionId()).stream().noneMatch(row -> isSameCommit(row.first(), stay.first()))) {
            write(stay, List.of());
        }
    }

    /**
     * Mends the start of a version at the tip. Call it after {@link #addPast}.
     *
     * @param current false if the tip has gone to the history, behind a pipeline's later upload
     */
    void addHeld(long versionId, Moment first, Moment tip, boolean current) {
        List<Scans.Row> rows = rowsOf(versionId).stream()
                .filter(row -> !replaced.contains(row.id()))
                .toList();
        Predicate<Scans.Row> atTip = row -> current
                ? row.removed() == null
                : !row.first().at().isAfter(tip.at())
                        && (row.removed() == null || row.removed().at().isAfter(tip.at()));
        rows.stream().filter(atTip).findAny().ifPresent(row -> {
            boolean cameBack = written.getOrDefault(versionId, List.of()).stream()
                    .anyMatch(stay -> isSameCommit(row.first(), stay.first()) || startsWithin(row, stay));
            boolean startsLate =
                    isSameCommit(row.first(), tip) || !row.first().at().isBefore(first.at());
            if (!row.first().equals(first) && (cameBack || startsLate)) {
                starts.put(row.id(), first);
            }
            // A branch that had ended, or was reset, goes on with the same stay.
            rows.stream()
                    .filter(other ->
                            other.id() != row.id() && other.removed() != null && isSameCommit(other.first(), first))
                    .forEach(other -> erased.add(other.id()));
        });
    }

    Scans.Edits edits() {
        return new Scans.Edits(
                erased, written.values().stream().flatMap(List::stream).toList(), starts);
    }

    /** The stay keeps the id of one that it replaces, since subscribers were told of it under that. */
    private void write(Scans.Past stay, List<Scans.Row> same) {
        same.stream().skip(1).forEach(row -> erased.add(row.id()));
        Moment first = same.stream()
                .filter(row ->
                        row.scanned() && row.first().at().isBefore(stay.first().at()))
                .map(Scans.Row::first)
                .findAny()
                .orElse(stay.first());
        written.computeIfAbsent(stay.versionId(), version -> new ArrayList<>())
                .add(new Scans.Past(
                        same.isEmpty() ? null : same.get(0).id(),
                        stay.ref(),
                        stay.versionId(),
                        stay.dependency(),
                        first,
                        stay.last(),
                        stay.removed()));
    }

    private List<Scans.Row> take(Scans.Past stay, Predicate<Scans.Row> same) {
        List<Scans.Row> rows = rowsOf(stay.versionId()).stream()
                .filter(row -> row.removed() != null && !replaced.contains(row.id()) && same.test(row))
                .toList();
        rows.forEach(row -> replaced.add(row.id()));
        return rows;
    }

    private List<Scans.Row> rowsOf(long versionId) {
        return stored.getOrDefault(versionId, List.of());
    }

    /** A scan of a shallow clone knows a stay's end, and not its start. */
    private static boolean sharesCommit(Scans.Row row, Scans.Past stay) {
        return isSameCommit(row.first(), stay.first())
                || (row.scanned() && row.removed() != null && isSameCommit(row.removed(), stay.removed()));
    }

    private static boolean startsWithin(Scans.Row row, Scans.Past stay) {
        return !row.first().at().isBefore(stay.first().at())
                && row.first().at().isBefore(stay.removed().at());
    }

    private static boolean isSameCommit(Moment one, Moment other) {
        return one.commit() != null && one.commit().equals(other.commit());
    }
}
