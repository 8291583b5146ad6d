package dev.reflag.application.forges;

import dev.reflag.application.store.Forges;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.tree.Lifecycle;
import dev.reflag.application.tree.Transfers;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares a {@link Census} with the tree, and writes only the differences, in short transactions. Each can be repeated. */
final class Reconciliation {
    private static final BatchPlanner AT_ONCE = new BatchPlanner(50);
    private static final String HIDDEN =
            "the forge no longer shows it: it was deleted, or the token has lost access to it. If it was deleted, delete the project";

    private final Store store;
    private final Transfers transfers;
    private final Lifecycle lifecycle;
    private final Forge forge;
    private final UUID changeId;

    Reconciliation(Store store, Transfers transfers, Lifecycle lifecycle, Forge forge, UUID changeId) {
        this.store = store;
        this.transfers = transfers;
        this.lifecycle = lifecycle;
        this.forge = forge;
        this.changeId = changeId;
    }

    void apply(Census census) {
        // First, so that a new repository at a deleted one's path finds that free.
        each(census.deleted(), Placing::delete, (placing, mirror, refusal) -> {
            throw refusal;
        });
        for (List<Mirror> batch : AT_ONCE.batches(census.hidden().stream()
                .filter(mirror -> !HIDDEN.equals(mirror.reading().reason()))
                .toList())) {
            store.run(tx -> tx.forges()
                    .holdMirrors(
                            forge.id(),
                            batch.stream().map(mirror -> mirror.remote().id()).toList())
                    .forEach(mirror -> tx.forges().save(mirror.lost(HIDDEN, tx.now()))));
        }
        // A group that cannot be placed shows as its repositories, which cannot either.
        each(store.read(tx -> misplacedGroups(tx, census)), Placing::group, (placing, group, refusal) -> {});
        List<RemoteRepository> differing = store.read(tx -> misplacedRepositories(tx, census));
        each(
                differing,
                (placing, remote) -> placing.repository(remote, held(remote)),
                (placing, remote, refusal) -> placing.refused(remote, held(remote), refusal.getMessage()));
        each(
                census.deletedGroups().stream()
                        .sorted(Comparator.comparingInt(
                                link -> -link.remote().path().length()))
                        .toList(),
                Placing::delete,
                (placing, link, refusal) -> {
                    throw refusal;
                });
        noteActivity(census);
    }

    private List<RemoteGroup> misplacedGroups(Tx tx, Census census) {
        TreePath base = Placing.baseOf(tx, forge);
        Map<Long, String> paths = tx.tree().groups(Scope.EVERYTHING).stream()
                .collect(Collectors.toMap(Group::id, group -> group.path().toString()));
        Set<RemoteGroup> inPlace = tx.forges().groups().stream()
                .filter(link -> link.forgeId().equals(forge.id())
                        && Placing.pathBelow(base, link.remote().path()).equals(paths.get(link.groupId())))
                .map(Forges.GroupLink::remote)
                .collect(Collectors.toSet());
        List<RemoteGroup> misplaced = census.groups().stream()
                .filter(group -> !inPlace.contains(group))
                .toList();
        // A group that moves takes along those that were in place below it.
        return misplaced.isEmpty() || inPlace.isEmpty()
                ? misplaced
                : census.groups().stream()
                        .filter(group -> !inPlace.contains(group)
                                || misplaced.stream()
                                        .anyMatch(above -> group.path().startsWith(above.path() + "/")))
                        .toList();
    }

    /** Those that have a project come first, since a new one may want a path that they leave. */
    private List<RemoteRepository> misplacedRepositories(Tx tx, Census census) {
        TreePath base = Placing.baseOf(tx, forge);
        Map<Long, Mirror> known = mirrors(tx);
        Map<Long, String> paths = tx
                .tree()
                .projects(known.values().stream()
                        .map(Mirror::projectId)
                        .filter(Objects::nonNull)
                        .toList())
                .stream()
                .collect(Collectors.toMap(Project::id, project -> project.path().toString()));
        return census.repositories().stream()
                .filter(remote -> {
                    Mirror mirror = known.get(remote.id());
                    String wanted = Placing.pathBelow(base, remote.path());
                    return mirror == null
                            || !mirror.isReachable()
                            || !wanted.equals(paths.get(mirror.projectId()))
                            || mirror.remote().archived() != remote.archived();
                })
                .sorted(Comparator.comparing(remote -> !known.containsKey(remote.id())))
                .toList();
    }

    /** A push moves nothing, so it keeps no upload waiting for the tree. */
    private void noteActivity(Census census) {
        TreePath base = store.read(tx -> Placing.baseOf(tx, forge));
        Map<Long, Mirror> known = store.read(this::mirrors);
        List<RemoteRepository> changed = census.repositories().stream()
                .filter(remote -> {
                    Mirror mirror = known.get(remote.id());
                    return mirror != null
                            && mirror.isReachable()
                            && !(mirror.remote().equals(remote)
                                    && mirror.path().equals(Placing.pathBelow(base, remote.path())));
                })
                .toList();
        for (List<RemoteRepository> batch : AT_ONCE.batches(changed)) {
            store.run(tx -> batch.forEach(remote -> Optional.ofNullable(held(remote))
                    .ifPresent(mirror -> tx.forges()
                            .save(mirror.seen(
                                    remote,
                                    Placing.pathBelow(base, remote.path()),
                                    Objects.requireNonNull(mirror.projectId()),
                                    tx.now())))));
        }
    }

    private Map<Long, Mirror> mirrors(Tx tx) {
        return tx.forges().mirrors(forge.id()).stream()
                .collect(Collectors.toMap(mirror -> mirror.remote().id(), Function.identity()));
    }

    /** It joins the caller's transaction. */
    private @Nullable Mirror held(RemoteRepository remote) {
        return store.write(tx -> tx.forges().holdMirrors(forge.id(), List.of(remote.id()))).stream()
                .findAny()
                .orElse(null);
    }

    @FunctionalInterface
    private interface Fallback<T> {
        void after(Placing placing, T item, Refusal refusal);
    }

    /** A refusal undoes its whole batch, which is then done one by one, so that one bad item stops no other. */
    private <T> void each(List<T> items, BiConsumer<Placing, T> place, Fallback<T> fallback) {
        for (List<T> batch : AT_ONCE.batches(items)) {
            try {
                inTransaction(placing -> batch.forEach(item -> place.accept(placing, item)));
            } catch (Refusal ofOne) {
                for (T item : batch) {
                    try {
                        inTransaction(placing -> place.accept(placing, item));
                    } catch (Refusal refusal) {
                        inTransaction(placing -> fallback.after(placing, item, refusal));
                    }
                }
            }
        }
    }

    private void inTransaction(Consumer<Placing> work) {
        store.run(tx -> {
            tx.tree().lockForChange();
            if (!Poller.lease(tx, forge.id(), changeId)) {
                throw new Unavailable("the forge has been removed, or another poll has taken over");
            }
            Placing placing = new Placing(tx, forge, transfers, lifecycle);
            work.accept(placing);
            tx.changes().alsoAfter(changeId, placing.changes());
        });
    }
}
