package dev.reflag.application.indexing;

import dev.reflag.application.index.IndexMissing;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.store.Generations;
import dev.reflag.application.store.Store;
import dev.reflag.domain.Unavailable;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Set;

/** Notices an index that is missing, outdated or ahead of a restored database, and has it rebuilt. */
public final class IndexKeeper {
    private static final System.Logger LOG = System.getLogger(IndexKeeper.class.getName());
    private static final Duration TOMBSTONE_LIFETIME = BatchWriter.BATCH_LIFETIME.plusDays(1);

    private final Store store;
    private final OccurrenceIndex index;
    private volatile boolean wasDown;
    private volatile boolean inspected;

    public IndexKeeper(Store store, OccurrenceIndex index) {
        this.store = store;
        this.index = index;
    }

    private enum Health {
        SOUND,
        OUTDATED,
        UNUSABLE
    }

    /** Any number of nodes may run this at any time. */
    public void check() {
        try {
            inspect();
            tidy();
        } catch (Unavailable e) {
            wasDown = true;
            throw e;
        }
        if (wasDown) {
            store.run(tx -> tx.queue().makeDue(null));
            wasDown = false;
        }
    }

    /** A restored database shows only while its clock is behind the index, and every write moves the clock on. */
    void inspectBeforeFirstWrite() {
        if (!inspected) {
            inspect();
        }
    }

    /** Returns how many. */
    public int purgeTombstones(int limit) {
        String live = state().live();
        return live == null ? 0 : index.purgeTombstones(live, Instant.now().minus(TOMBSTONE_LIFETIME), limit);
    }

    private void inspect() {
        mend();
        inspected = true;
    }

    private void mend() {
        Generations.State seen = state();
        Generations.Build build = seen.build();
        Health live = seen.live() == null ? Health.UNUSABLE : health(seen.live());
        boolean liveLost = live == Health.UNUSABLE && seen.live() != null;
        boolean buildLost = build != null
                && build.phase() != Generations.Phase.CREATING
                && health(build.generation()) == Health.UNUSABLE;
        if (build == null ? live == Health.SOUND : !liveLost && !buildLost) {
            return;
        }
        store.run(tx -> {
            Generations.State state = tx.generations().lock();
            if (!Objects.equals(state.live(), seen.live()) || !Objects.equals(state.build(), build)) {
                return;
            }
            if (liveLost) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        "index {0} is lost or ahead of the database; rebuilding it",
                        seen.live());
            }
            String kept = liveLost ? null : state.live();
            if (build == null) {
                Rebuild.begin(tx, state, kept);
            } else if (buildLost) {
                Rebuild.restart(tx, state, kept, build.changeId());
            } else {
                tx.generations().save(kept, build);
            }
        });
    }

    private Health health(String generation) {
        try {
            OccurrenceIndex.Condition condition = index.inspect(generation);
            // Read after the index: only a restored database can then be behind it.
            if (condition.highestVersion() > state().version()) {
                return Health.UNUSABLE;
            }
            return condition.current() ? Health.SOUND : Health.OUTDATED;
        } catch (IndexMissing e) {
            return Health.UNUSABLE;
        }
    }

    private void tidy() {
        // Listed before the state is read: a generation is registered before it is created, so none in use is dropped.
        Set<String> existing = index.generations(state().installation());
        Generations.State state = state();
        if (state.live() != null && state.build() == null) {
            index.expose(state.live(), state.installation());
        }
        existing.stream()
                .filter(generation -> !generation.equals(state.live()) && !state.isBuilding(generation))
                .forEach(index::drop);
    }

    private Generations.State state() {
        return store.read(tx -> tx.generations().state());
    }
}
