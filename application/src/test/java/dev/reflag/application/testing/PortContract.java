package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.dependency;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.matching.Matching;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Matches;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.tree.Creation;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** What the contracts of the store's ports share: an empty store for each test, and short ways to fill it. */
public abstract class PortContract {
    protected Store store;

    /** An empty store. If it is {@link AutoCloseable}, it is closed after the test. */
    protected abstract Store newStore();

    @BeforeEach
    protected final void openStore() {
        store = newStore();
    }

    @AfterEach
    protected final void closeStore() throws Exception {
        if (store instanceof AutoCloseable closeable) {
            closeable.close();
        }
    }

    /** As {@link Store#read}. A list, unlike a bare type variable, leaves no doubt which assertion is meant. */
    protected final <T> List<T> list(Function<Tx, Collection<T>> query) {
        return new ArrayList<>(store.read(query));
    }

    protected final <T> Optional<T> optional(Function<Tx, Optional<T>> query) {
        return store.read(query);
    }

    protected final long number(ToLongFunction<Tx> work) {
        return store.write(work::applyAsLong);
    }

    protected final boolean holds(Predicate<Tx> work) {
        return store.write(work::test);
    }

    protected final Instant now() {
        return store.read(Tx::now).truncatedTo(ChronoUnit.MICROS);
    }

    /** Finds or creates it. */
    protected final Group group(String path) {
        return store.write(tx -> Creation.group(tx.tree(), path(path)));
    }

    /** Finds or creates it. */
    protected final Project project(String path) {
        return store.write(tx -> Creation.project(tx.tree(), path(path)));
    }

    protected final Project move(Project project, String to) {
        Group group = group(to);
        return store.write(tx -> {
            tx.tree().lockForChange();
            tx.tree().placeProject(project, group, project.path().name());
            return tx.tree().project(project.uuid()).orElseThrow();
        });
    }

    protected final void delete(Scope scope) {
        store.run(tx -> {
            tx.tree().lockForChange();
            tx.tree().delete(scope);
        });
    }

    protected final Inventory.Replacement upload(Project project, String... releases) {
        return upload(project, "main", "lock", "c1", sbom(releases));
    }

    protected final Inventory.Replacement upload(
            Project project, String ref, String source, @Nullable String commit, Sbom sbom) {
        return upload(new Inventory.Upload(project, ref, source, commit, sbom, UUID.randomUUID()));
    }

    protected final Inventory.Replacement upload(Inventory.Upload upload) {
        return store.write(tx -> {
            tx.tree().lockShared();
            Inventory.Replacement replacement = tx.inventory().replace(upload);
            new Matching(tx).ofNewVersions();
            return replacement;
        });
    }

    protected final List<Inventory.Snapshot> snapshots(Project... projects) {
        return list(tx ->
                tx.inventory().snapshots(Stream.of(projects).map(Project::id).toList()));
    }

    protected final long versionId(String release) {
        PackageVersion wanted = dependency(release).packageVersion();
        return list(tx -> tx.inventory().versionsOf(List.of(wanted.id()))).stream()
                .filter(version -> version.release().equals(wanted))
                .findAny()
                .orElseThrow()
                .id();
    }

    /** For exposures of matches that are not stored. */
    protected static Exposures.Selection given(List<Exposures.Hit> hits) {
        return new Exposures.Given(
                hits.stream().map(hit -> new Matches.Row(hit, Set.of())).toList());
    }

    protected final UUID save(Advisories.Step step, Advisory... advisories) {
        UUID changeId = UUID.randomUUID();
        store.run(tx -> {
            tx.advisories().lockForChange();
            tx.advisories()
                    .save(
                            Stream.of(advisories)
                                    .map(each -> new Advisories.Revision(each, step))
                                    .toList(),
                            changeId);
        });
        return changeId;
    }

    protected final UUID receive(Advisory... advisories) {
        return save(Advisories.Step.RECEIVED, advisories);
    }

    /** Stores a change with one open task. */
    protected final UUID pending(EventKind kind, Scope scope, Project... projects) {
        List<Long> projectIds = Stream.of(projects).map(Project::id).toList();
        Changes.Draft draft = new Changes.Draft(
                UUID.randomUUID(), kind, scope, projectIds, List.of(), Set.of(), 1, 0, new Result.Saved("x"));
        return store.write(tx -> tx.changes().add(draft)).id();
    }

    /** Ends the change's one open task. */
    protected final void settle(UUID changeId) {
        store.run(tx -> tx.changes().advance(changeId, -1, Change.Progress.NONE));
    }

    protected final Change change(UUID id) {
        return optional(tx -> tx.changes().find(id)).orElseThrow();
    }

    protected final void park(UUID changeId, String reason) {
        Work work = new Work(changeId, change(changeId).kind(), Priority.NORMAL, new Task.Publish());
        store.run(tx -> tx.queue().park(work, reason));
    }

    protected final Exemption except(
            Scope scope,
            @Nullable String advisory,
            @Nullable PackageId id,
            @Nullable String version,
            Duration lasting) {
        Instant now = now();
        Exemption exemption = new Exemption(
                UUID.randomUUID(), scope, advisory, id, version, "it's ours", "ada", now, now.plus(lasting), null);
        store.run(tx -> {
            tx.exemptions().add(exemption);
            new Matching(tx).ofExemption(exemption);
        });
        return exemption;
    }

    /**
     * Starts {@code second} while the transaction of {@code first} is open, and returns its result. It fails if
     * {@code second} did not wait for that transaction to end.
     */
    protected final <T> T blockedBy(Consumer<Tx> first, Function<Tx, T> second) {
        CompletableFuture<T> waiting = store.write(tx -> {
            first.accept(tx);
            CompletableFuture<T> started = elsewhere(() -> store.write(second));
            assertThatThrownBy(() -> started.get(200, TimeUnit.MILLISECONDS), "the second transaction waits")
                    .isInstanceOf(TimeoutException.class);
            return started;
        });
        return waiting.join();
    }

    /** On a thread of its own, and so outside this thread's transaction. */
    protected static <T> CompletableFuture<T> elsewhere(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start())
                .orTimeout(60, TimeUnit.SECONDS);
    }
}
