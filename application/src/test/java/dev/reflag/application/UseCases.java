package dev.reflag.application;

import static dev.reflag.application.testing.Samples.npm;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.operations.Housekeeping;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.store.Claim;
import dev.reflag.application.testing.InMemoryOccurrenceIndex;
import dev.reflag.application.testing.InMemoryStore;
import dev.reflag.application.testing.PlainReaders;
import dev.reflag.application.tree.Target;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.sbom.Sbom;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The whole application on fakes. No work is done until a test asks for it, and batches hold two documents. */
abstract class UseCases {
    static final Caller ADMIN = Caller.instanceAdmin("admin");
    static final Duration HISTORY = Duration.ofDays(90);

    final InMemoryStore store = new InMemoryStore();
    final InMemoryOccurrenceIndex index = new InMemoryOccurrenceIndex();
    final FakeSender sender = new FakeSender();
    final List<EventKind> settled = new ArrayList<>();
    private final Map<String, Runnable> interruptions = new HashMap<>();
    final Reflag reflag = Reflag.assemble(
            store,
            interruptible(),
            PlainReaders.ALL,
            sender,
            sender,
            null,
            new Reflag.Options(
                    "secret",
                    List.of("a key for the tests"),
                    2,
                    Doubts.DEFAULT_IMPORTS_LAST,
                    new Housekeeping.Schedule(Duration.ofDays(1), HISTORY),
                    (kind, age) -> settled.add(kind)));

    UseCases() {
        reflag.housekeeping().keepIndex();
        work();
        settled.clear();
    }

    /** Runs once, just before the next call of the index's method: what others do while that caller is slow. */
    final void before(String method, Runnable interruption) {
        interruptions.put(method, interruption);
    }

    /** Does the work that is due. What has to wait stays queued. */
    final void work() {
        workOn(kind -> true);
    }

    final void workOn(Predicate<EventKind> kinds) {
        for (int i = 0; i < 10_000; i++) {
            Optional<Claim> next = store.dueClaims().stream()
                    .filter(claim -> kinds.test(claim.work().kind()))
                    .findFirst();
            if (next.isEmpty()) {
                return;
            }
            reflag.worker().run(next.get());
        }
        throw new AssertionError("the work never ends");
    }

    final void step() {
        reflag.worker().run(store.dueClaims().get(0));
    }

    final void workAfterBackOff() {
        store.advanceClock(Duration.ofMinutes(1));
        work();
    }

    final Change latest(Change change) {
        return reflag.changes().get(ADMIN, change.id());
    }

    final Change.State state(Change change) {
        return latest(change).state();
    }

    /** Does the work, and insists that the change is done then. */
    final Change done(Change change) {
        work();
        assertThat(state(change)).isEqualTo(Change.State.DONE);
        return latest(change);
    }

    final Change upload(String project, String... releases) {
        return upload(project, null, null, sbom(releases));
    }

    final Change upload(String project, @Nullable String ref, @Nullable String source, Sbom sbom) {
        return reflag.uploads().upload(ADMIN, new Uploads.Request(path(project), ref, source, null), sbom);
    }

    final Change publish(Advisory... advisories) {
        return reflag.advisories().load(ADMIN, AdvisorySource.of(List.of(advisories)), false);
    }

    final Change move(Target target, @Nullable String to) {
        return reflag.transfers().move(ADMIN, target, to == null ? null : path(to));
    }

    final Change create(Target target) {
        return reflag.lifecycle().create(ADMIN, target);
    }

    final Change except(Target target, @Nullable String advisory, @Nullable String name, @Nullable String version) {
        return reflag.exemptions().make(ADMIN, exception(target, advisory, name, version, Duration.ofDays(1)));
    }

    final ExemptionDesk.Request exception(
            Target target,
            @Nullable String advisory,
            @Nullable String name,
            @Nullable String version,
            Duration lasting) {
        boolean group = target.kind() == Target.Kind.GROUP;
        return new ExemptionDesk.Request(
                group ? target.path() : null,
                group ? null : target.path(),
                advisory,
                name == null ? null : npm(name),
                version,
                "our own package",
                store.now().plus(lasting));
    }

    final Caller token(String group, Role role) {
        return reflag.tokens()
                .authenticate(
                        reflag.tokens().issue(ADMIN, "ci", path(group), role).secret());
    }

    final DependencySearch.Page<DependencySearch.Item> search(
            Caller caller, @Nullable String group, @Nullable Boolean archived) {
        DependencySearch.Query query = new DependencySearch.Query(
                group == null ? null : path(group), null, archived, Filters.NONE, OccurrenceIndex.Order.NAME);
        DependencySearch.Page<DependencySearch.Item> page =
                reflag.search().dependencies(caller, query, null, DependencySearch.MAX_LIMIT);
        assertThat(page.total())
                .as("the total counts just the rows that are shown")
                .isEqualTo(page.items().size());
        return page;
    }

    /** Each row as {@code project name@version}, followed by its advisories. */
    final List<String> found(@Nullable String group) {
        return rows(search(ADMIN, group, null));
    }

    final List<String> found() {
        return found(null);
    }

    final List<Exposure> exposures(Caller caller) {
        return reflag.exposures()
                .find(caller, new ExposureReport.Query(null, null, null, null, null, false), null, 1_000)
                .items();
    }

    final Result.Verified verify(boolean repair) {
        return (Result.Verified)
                done(reflag.verification().request(ADMIN, repair)).result();
    }

    final String liveIndex() {
        return store.read(tx -> tx.generations().state()).live();
    }

    static List<String> rows(DependencySearch.Page<DependencySearch.Item> page) {
        return page.items().stream()
                .map(item -> (item.project() + " " + item.name() + "@" + item.version() + " "
                                + String.join(" ", item.advisories()))
                        .strip())
                .sorted()
                .toList();
    }

    static Target group(String path) {
        return Target.group(path(path));
    }

    static Target project(String path) {
        return Target.project(path(path));
    }

    static UUID savedId(Change change) {
        return UUID.fromString(((Result.Saved) change.result()).id());
    }

    static InputStream lines(String... lines) {
        return new ByteArrayInputStream(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
    }

    /** Also checks that the refusal left the tree and the queue as they were. */
    final void assertRefused(Refusal.Reason reason, String cause, Runnable request) {
        Supplier<List<Object>> contents = () -> List.of(
                reflag.directory().groups(ADMIN, null), reflag.directory().projects(ADMIN, null), store.allClaims());
        List<Object> before = contents.get();
        assertThatThrownBy(request::run)
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(reason));
        assertThat(contents.get()).isEqualTo(before);
    }

    private OccurrenceIndex interruptible() {
        return (OccurrenceIndex) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {OccurrenceIndex.class}, (proxy, method, arguments) -> {
                    Optional.ofNullable(interruptions.remove(method.getName())).ifPresent(Runnable::run);
                    try {
                        return method.invoke(index, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }
}
