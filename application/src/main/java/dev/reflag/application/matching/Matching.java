package dev.reflag.application.matching;

import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Matches;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.identity.PackageId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Keeps the stored matches right, in the transaction of whatever changes them. Call it after that write: {@link Matches}
 * says why the order matters.
 */
public record Matching(Tx tx) {
    private static final int WINDOW = 4_000;
    private static final BatchPlanner WINDOWS = new BatchPlanner(WINDOW);

    /** After an upload, which may have brought versions that nobody had before. */
    public void ofNewVersions() {
        List<Inventory.StoredVersion> versions = tx.matches().takeNewVersions();
        if (!versions.isEmpty()) {
            tx.matches().lockShared();
            WINDOWS.batches(versions)
                    .forEach(some -> tx.matches().replace(List.of(), new MatchFinder(tx).rowsOf(some)));
        }
    }

    /**
     * After advisories were written.
     *
     * @param packages those of which any of them says something else now
     * @param names the ids and aliases, before and after, of those that are new or have other aliases: these can join or part families
     */
    public Rematch ofAdvisories(Set<PackageId> packages, Set<String> names) {
        tx.matches().lockExclusive();
        Set<Inventory.StoredVersion> versions = new HashSet<>(tx.inventory().versionsOf(packages));
        versions.addAll(matchedByFamiliesOf(names));
        return store(List.copyOf(versions));
    }

    /** Possibly more: for an import's thousands of names, it is less work to take all of a few matches than to follow each name. */
    private List<Inventory.StoredVersion> matchedByFamiliesOf(Set<String> names) {
        if (names.size() > WINDOW) {
            List<Inventory.StoredVersion> all = tx.matches().matchedBy(null);
            if (all.size() <= WINDOW) {
                return all;
            }
        }
        return names.isEmpty()
                ? List.of()
                : tx.matches().matchedBy(Families.of(tx, names).ids());
    }

    /** After an exception is made or ended. Returns the versions that it concerns and that are flagged. */
    public List<Long> ofExemption(Exemption exemption) {
        tx.matches().lockExclusive();
        String advisory = exemption.advisory();
        List<Inventory.StoredVersion> versions =
                tx
                        .matches()
                        .matchedBy(
                                advisory == null
                                        ? null
                                        : Families.named(tx, advisory).ids())
                        .stream()
                        .filter(version -> exemption.concerns(version.release()))
                        .toList();
        store(versions);
        tx.matches().raiseRevision();
        return tx
                .matches()
                .on(versions.stream().map(Inventory.StoredVersion::id).toList())
                .stream()
                .map(Matches.Row::hit)
                .filter(hit -> hit.match().flags())
                .map(Exposures.Hit::versionId)
                .distinct()
                .sorted()
                .toList();
    }

    /** Works these versions' matches out anew. */
    public Rematch repair(List<Inventory.StoredVersion> versions) {
        tx.matches().lockExclusive();
        return store(versions);
    }

    /** For a database whose matches are not stored yet. */
    public void ofAllVersions() {
        int rows = MemoryBudget.rowsPerStep(tx, WINDOW);
        List<Inventory.StoredVersion> window = tx.matches().versions(0, rows);
        while (!window.isEmpty()) {
            repair(window);
            window = tx.matches().versions(window.get(window.size() - 1).id(), rows);
        }
    }

    /** What is wrong with these versions' stored matches. It writes nothing. */
    public Rematch compare(List<Inventory.StoredVersion> versions) {
        List<Matches.Row> stored = tx.matches()
                .on(versions.stream().map(Inventory.StoredVersion::id).toList());
        Set<UUID> open = stored.stream().allMatch(row -> row.exemptions().isEmpty())
                ? Set.of()
                : tx.exemptions().open().stream().map(Exemption::id).collect(Collectors.toSet());
        // An exception that has ended, or has gone with its group, counts for nothing in a row that still names it.
        return new Rematch(
                stored.stream()
                        .map(row -> new Matches.Row(
                                row.hit(),
                                row.exemptions().stream().filter(open::contains).collect(Collectors.toSet())))
                        .collect(Collectors.toSet()),
                Set.copyOf(new MatchFinder(tx).rowsOf(versions)));
    }

    private Rematch store(List<Inventory.StoredVersion> versions) {
        Rematch all = new Rematch(new HashSet<>(), new HashSet<>());
        for (List<Inventory.StoredVersion> some : WINDOWS.batches(versions)) {
            Rematch window = compare(some);
            all.before().addAll(window.before());
            all.after().addAll(window.after());
        }
        Set<Long> differing = all.versionIds();
        if (!differing.isEmpty()) {
            tx.matches()
                    .replace(
                            differing,
                            all.after().stream()
                                    .filter(row -> differing.contains(row.hit().versionId()))
                                    .toList());
            tx.matches().raiseRevision();
        }
        return all;
    }
}
