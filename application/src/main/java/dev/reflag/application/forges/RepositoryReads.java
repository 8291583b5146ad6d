package dev.reflag.application.forges;

import dev.reflag.application.history.Repository;
import dev.reflag.application.inventory.SourceNames;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Marks;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.Reading;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.tree.Project;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Reads one repository: at first its default branch alone, and in a later turn all the rest. */
record RepositoryReads(Store store, Connections connections, MirrorScans scans) {
    private static final System.Logger LOG = System.getLogger(RepositoryReads.class.getName());
    /** So short a history costs less to read now than in a turn of its own. */
    private static final int FEW_COMMITS = 50;

    private static final Duration RETRY = Duration.ofSeconds(2);
    private static final Duration CONFIRM_EVERY = Duration.ofHours(12);

    void read(Step step, Task.ReadRepository task) {
        Forge forge = store.read(tx -> tx.forges().find(task.forgeId())).orElse(null);
        Mirror mirror = store.read(tx -> tx.forges().mirror(task.forgeId(), task.remoteId()))
                .orElse(null);
        if (forge == null || mirror == null || !mirror.isReachable()) {
            finish(step, task, reading -> reading);
            return;
        }
        Instant began = store.read(Tx::now);
        if (began.isBefore(forge.polls().quietUntil())) {
            step.later(Duration.between(began, forge.polls().quietUntil()), task);
            return;
        }
        try {
            new Turn(step, task, connections.to(forge), mirror, began).run();
        } catch (MirrorScans.Gone gone) {
            finish(step, task, reading -> reading);
        } catch (ForgeFailure failure) {
            if (failure.quiet().isZero()) {
                failed(step, task, connections.harmless(forge, failure.getMessage()));
            } else {
                store.run(tx -> tx.forges()
                        .hold(forge.id())
                        .ifPresent(held -> tx.forges()
                                .save(held.with(held.polls().quiet(tx.now().plus(failure.quiet()))))));
                step.later(failure.quiet(), task);
            }
        } catch (Refusal refusal) {
            failed(step, task, connections.harmless(forge, refusal.getMessage()));
        } catch (Unavailable outage) {
            throw outage;
        } catch (RuntimeException fault) {
            LOG.log(System.Logger.Level.ERROR, "reading " + mirror.path() + " failed", fault);
            failed(step, task, "reading it failed; the service's log has the cause");
        }
    }

    private void failed(Step step, Task.ReadRepository task, String reason) {
        if (Thread.currentThread().isInterrupted()) {
            throw new Unavailable("the node is stopping");
        }
        if (task.failures() == 0) {
            step.later(RETRY, new Task.ReadRepository(task.forgeId(), task.remoteId(), task.history(), null, 1));
        } else {
            Instant now = store.read(Tx::now);
            finish(step, task, reading -> reading.failed(reason, now));
        }
    }

    private void finish(Step step, Task.ReadRepository task, UnaryOperator<Reading> outcome) {
        step.progress(1, 0);
        step.onCommit(tx -> update(
                tx,
                task,
                mirror -> (mirror.isReachable() ? mirror.with(outcome.apply(mirror.reading())) : mirror).queued(null)));
    }

    private static void update(Tx tx, Task.ReadRepository task, UnaryOperator<Mirror> change) {
        tx.forges()
                .holdMirrors(task.forgeId(), List.of(task.remoteId()))
                .forEach(mirror -> tx.forges().save(change.apply(mirror)));
    }

    private static String digestOf(SortedMap<String, String> heads) {
        return Marks.name("", heads.toString());
    }

    private static String headsOf(Repository clone) {
        return digestOf(new TreeMap<>(clone.branches().stream()
                .collect(Collectors.toMap(Repository.Branch::name, Repository.Branch::commit))));
    }

    /** One task's work, with what it found at its start. */
    private final class Turn {
        private final Step step;
        private final Task.ReadRepository task;
        private final ForgeClient client;
        private final Mirror mirror;
        private final Instant began;
        private final Clones clones = connections.setup().clones();
        private final Scan.Known known;
        private final Clones.Remote remote;

        Turn(Step step, Task.ReadRepository task, ForgeClient client, Mirror mirror, Instant began) {
            this.step = step;
            this.task = task;
            this.client = client;
            this.mirror = mirror;
            this.began = began;
            this.known = scans.known(mirror);
            this.remote = client.remote(mirror.remote());
        }

        void run() {
            Reading reading = mirror.reading();
            Task.ReadRepository.Cloned cloned = task.cloned();
            if (cloned != null && !reading.isChangedAfter(cloned.at())) {
                try (Repository kept = clones.kept(remote).orElse(null)) {
                    if (kept != null && headsOf(kept).equals(cloned.heads())) {
                        readWhole(kept, cloned.at());
                        return;
                    }
                }
            }
            if (reading.readAt() == null && !task.history()) {
                readDefaultBranch();
                return;
            }
            if (reading.digest() != null) {
                String heads = digestOf(clones.heads(remote));
                if (digest(heads, known).equals(reading.digest())) {
                    conclude(heads, began);
                    return;
                }
                store.run(tx -> update(
                        tx,
                        task,
                        held -> held.reading().state() == Reading.State.WAITING
                                        || held.reading().failures() > 0
                                ? held
                                : held.with(held.reading().changed(began))));
            }
            try (Repository clone = clones.whole(remote, mirror.remote().small())) {
                readWhole(requireSame(clone), began);
            }
        }

        private void readDefaultBranch() {
            Task.ReadRepository.Cloned cloned = null;
            boolean small = mirror.remote().small();
            // What a whole scan has stored is not narrowed to a tip again.
            if (known.branches().stream().allMatch(branch -> branch.cutAt() != null)) {
                try (Repository clone = small ? clones.whole(remote, true) : clones.tip(remote)) {
                    int branches = requireSame(clone).branches().size();
                    if (small && branches <= 1 && clone.commitCount() <= FEW_COMMITS) {
                        readWhole(clone, began);
                        return;
                    }
                    if (branches > 0) {
                        scans.scan(mirror, clone, known, true, step.work().changeId());
                    }
                    cloned = small ? new Task.ReadRepository.Cloned(headsOf(clone), began) : null;
                }
            }
            step.onCommit(tx -> update(
                    tx,
                    task,
                    held -> held.isReachable() && held.reading().readAt() == null
                            ? held.with(held.reading()
                                    .waiting(
                                            "its other branches and its history are still to be read", began, tx.now()))
                            : held));
            step.then(Priority.BACKGROUND, new Task.ReadRepository(task.forgeId(), task.remoteId(), true, cloned, 0));
        }

        private void readWhole(Repository clone, Instant fetched) {
            if (!clone.branches().isEmpty() || !known.branches().isEmpty()) {
                scans.scan(mirror, clone, known, false, step.work().changeId());
            }
            conclude(headsOf(clone), fetched);
        }

        /** A clone goes by path, and another repository may have taken that since the listing. */
        private Repository requireSame(Repository clone) {
            if (client.find(mirror.remote())
                    .filter(found -> found.path().equals(mirror.remote().path()))
                    .isEmpty()) {
                throw Refusal.conflict("it has moved since the forge was listed; the next poll follows it");
            }
            return clone;
        }

        private void conclude(String heads, Instant looked) {
            Scan.Known now = scans.known(mirror);
            List<Inventory.Snapshot> scanned =
                    store
                            .read(tx -> tx.inventory()
                                    .snapshots(List.of(
                                            MirrorScans.project(tx, mirror).id())))
                            .stream()
                            .filter(Inventory.Snapshot::scanned)
                            .toList();
            confirm(scanned, now, looked);
            List<Inventory.Snapshot> ofDefault = scanned.stream()
                    .filter(snapshot -> snapshot.ref().equals(now.defaultRef()))
                    .toList();
            Optional<Inventory.Snapshot> flawed = ofDefault.stream()
                    .filter(snapshot -> snapshot.form().gap() != null)
                    .findFirst();
            boolean unlocked = ofDefault.isEmpty()
                    || flawed.filter(snapshot -> snapshot.source().equals(SourceNames.UNLOCKED))
                            .isPresent();
            Reading.State state = unlocked
                    ? Reading.State.NO_LOCK_FILE
                    : flawed.isPresent() ? Reading.State.UNREADABLE : Reading.State.READ;
            String reason = flawed.map(snapshot -> (unlocked ? "" : snapshot.source() + ": ")
                            + snapshot.form().gap())
                    .orElse(null);
            Instant ended = store.read(Tx::now);
            UnaryOperator<Reading> outcome = reading -> reading.read(state, reason, looked, ended, digest(heads, now));
            if (store.read(tx -> tx.forges().mirror(task.forgeId(), task.remoteId()))
                    .filter(latest -> latest.reading().isChangedAfter(looked))
                    .isPresent()) {
                step.onCommit(tx -> update(tx, task, held -> held.with(outcome.apply(held.reading()))));
                step.then(Priority.BULK, new Task.ReadRepository(task.forgeId(), task.remoteId(), true, null, 0));
            } else {
                finish(step, task, outcome);
            }
        }

        /** A source that is found unchanged is as good as one that is read again, and must not come to count as old. */
        private void confirm(List<Inventory.Snapshot> scanned, Scan.Known now, Instant looked) {
            if (scanned.stream()
                    .anyMatch(snapshot -> snapshot.seen().plus(CONFIRM_EVERY).isBefore(looked))) {
                store.run(tx -> {
                    tx.tree().lockShared();
                    Project project = MirrorScans.project(tx, mirror);
                    tx.inventory().hold(project);
                    Map<String, List<Inventory.Snapshot>> byRef =
                            tx.inventory().snapshots(List.of(project.id())).stream()
                                    .filter(Inventory.Snapshot::scanned)
                                    .collect(Collectors.groupingBy(Inventory.Snapshot::ref));
                    now.branches().stream()
                            .filter(branch -> byRef.containsKey(branch.ref()))
                            .forEach(branch -> tx.scans()
                                    .place(
                                            byRef.getOrDefault(branch.ref(), List.of()).stream()
                                                    .filter(snapshot ->
                                                            branch.commit().equals(snapshot.commit()))
                                                    .map(Inventory.Snapshot::id)
                                                    .toList(),
                                            branch.moment()));
                });
            }
        }

        /** With the sources, so that one which somebody has deleted or overwritten is read again. */
        private String digest(String heads, Scan.Known stored) {
            return Marks.name(
                    "",
                    heads,
                    String.valueOf(mirror.remote().defaultBranch()),
                    stored.sources().stream()
                            .filter(Scan.Source::scanned)
                            .map(source -> source.ref() + " " + source.source() + " " + source.commit())
                            .sorted()
                            .collect(Collectors.joining("\n")));
        }
    }
}
