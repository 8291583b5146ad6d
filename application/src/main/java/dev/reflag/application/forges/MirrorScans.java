package dev.reflag.application.forges;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.history.Repository;
import dev.reflag.application.history.RepositoryScanner;
import dev.reflag.application.history.ScanIntake;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.tree.Project;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/** Scans a clone into a repository's project, wherever that moves meanwhile, and within the node's memory. */
record MirrorScans(Store store, ScanIntake intake, LockFileReader reader, MemoryBudget memory) {
    private static final Room SMALL = new Room(10_000, MemoryBudget.SMALL_HISTORY, 1 << 20);
    private static final Room LONG = new Room(50_000, 256 << 20, 2 << 20);
    private static final Room HUGE = new Room(300_000, Long.MAX_VALUE, Integer.MAX_VALUE);

    /** @param bytes of all revisions of lock files */
    private record Room(int commits, long bytes, int largestFile) {}

    /** The repository or its forge has been removed. */
    static final class Gone extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Ask before fetching: a fresh clone overrules the commits that this names. */
    Scan.Known known(Mirror mirror) {
        return store.read(
                tx -> intake.known(Connections.READER, project(tx, mirror).path()));
    }

    /** @param changeId is not done before what is stored is searchable */
    void scan(Mirror mirror, Repository clone, Scan.Known known, boolean tipOnly, UUID changeId) {
        String named = Optional.ofNullable(mirror.remote().defaultBranch())
                .filter(name -> clone.branches().stream()
                        .anyMatch(branch -> branch.name().equals(name)))
                .or(clone::defaultBranch)
                .orElse(null);
        RepositoryScanner.Options options = new RepositoryScanner.Options(tipOnly ? Instant.MAX : null, named);
        Consumer<Room> within = room -> new RepositoryScanner(
                        new PartOfRepository(clone, tipOnly ? named : null, room.bytes(), room.largestFile()),
                        reader,
                        known,
                        activity -> {})
                .scan(
                        options,
                        batch -> store.run(tx -> {
                            tx.tree().lockShared();
                            Change stored = intake.store(
                                    Connections.READER, project(tx, mirror).path(), batch);
                            if (batch.end() != null && stored.state() != Change.State.DONE) {
                                tx.changes().alsoAfter(changeId, Set.of(stored.id()));
                            }
                        }));
        long commits = clone.commitCount();
        if (!fits(SMALL, commits, within)
                && !memory.forLongHistory(() -> fits(LONG, commits, within))
                && (commits > HUGE.commits()
                        || !memory.forHugeHistory(Connections.READER, () -> fits(HUGE, commits, within)))) {
            throw Refusal.tooLarge(
                    "it has more than the limit of " + HUGE.commits() + " commits; read it with: reflag scan");
        }
    }

    /** Sizes are known only once files are read. What a scan has stored before it outgrew its room does no harm. */
    private static boolean fits(Room room, long commits, Consumer<Room> scan) {
        if (commits > room.commits()) {
            return false;
        }
        try {
            scan.accept(room);
            return true;
        } catch (PartOfRepository.Outgrown outgrown) {
            return false;
        }
    }

    static Project project(Tx tx, Mirror mirror) {
        return tx.forges()
                .mirror(mirror.forgeId(), mirror.remote().id())
                .map(Mirror::projectId)
                .filter(id -> id.equals(mirror.projectId()))
                .flatMap(id -> tx.tree().projects(List.of(id)).stream().findAny())
                .orElseThrow(Gone::new);
    }
}
