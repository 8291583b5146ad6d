package dev.reflag.application.matching;

import dev.reflag.application.store.Announcement;
import dev.reflag.application.store.Matches;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The matches of some versions, before and after they were worked out anew. */
public record Rematch(Set<Matches.Row> before, Set<Matches.Row> after) {
    /** What a document shows of a match: being listed and being in a range look the same there. */
    private record Flag(String advisory, long versionId, Set<UUID> exemptions) {}

    /** Those whose matches differ in any way. */
    public Set<Long> versionIds() {
        return differing(before, after).map(row -> row.hit().versionId()).collect(Collectors.toSet());
    }

    /** Has the documents and the webhooks follow. Until the receipt's change is done, search corrects these versions. */
    public void queueWork(Tx tx, Receipt receipt, Priority priority) {
        Task.ReflagVersions task = new Task.ReflagVersions(flips());
        if (!task.flips().isEmpty()) {
            receipt.reflags(task.versionIds());
            receipt.enqueue(priority, List.of(task));
        }
        List<String> advisories = differing(before, after)
                .map(row -> row.hit().advisory())
                .distinct()
                .sorted()
                .toList();
        if (!advisories.isEmpty()) {
            Announcement.of(tx, () -> new Task.AnnounceAdvisories(advisories));
        }
    }

    /** The versions whose documents change, by the advisory that they gain or lose. */
    private List<Task.ReflagVersions.Flip> flips() {
        Map<String, Set<Long>> versions = new TreeMap<>();
        differing(flags(before), flags(after))
                .forEach(flag -> versions.computeIfAbsent(flag.advisory(), id -> new TreeSet<>())
                        .add(flag.versionId()));
        return versions.entrySet().stream()
                .map(each -> new Task.ReflagVersions.Flip(each.getKey(), List.copyOf(each.getValue())))
                .toList();
    }

    private static Set<Flag> flags(Set<Matches.Row> rows) {
        return rows.stream()
                .filter(row -> row.hit().match().flags())
                .map(row -> new Flag(row.hit().advisory(), row.hit().versionId(), row.exemptions()))
                .collect(Collectors.toSet());
    }

    private static <T> Stream<T> differing(Set<T> one, Set<T> other) {
        return Stream.concat(
                one.stream().filter(each -> !other.contains(each)),
                other.stream().filter(each -> !one.contains(each)));
    }
}
