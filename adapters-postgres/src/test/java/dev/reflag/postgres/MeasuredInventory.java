package dev.reflag.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import dev.reflag.application.Reflag;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Tx;
import dev.reflag.application.testing.InMemoryOccurrenceIndex;
import dev.reflag.application.testing.Samples;
import dev.reflag.application.tree.Creation;
import dev.reflag.application.work.Change;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The use cases and a worker on an analysed inventory of 24,000 refs and 10,000 advisories. Project {@code n} is
 * {@code org/t<n/4>/p<n>}. It has ten common versions of the package {@code popular}, a rare one that it shares with
 * nine other projects, and libraries that few others have.
 */
final class MeasuredInventory implements AutoCloseable {
    static final Caller ADMIN = Caller.instanceAdmin("admin");
    static final int PROJECTS = 400;
    static final int PROJECTS_PER_TEAM = 4;
    static final int REFS_PER_PROJECT = 60;
    static final int REFS_PER_RARE_VERSION = 10;
    private static final int COMMON_VERSIONS = 10;
    private static final int LIBRARIES = 12_000;
    private static final int ADVISORIES = 10_000;

    final TestDatabase database = TestDatabase.fresh();
    final Reflag reflag;

    private final HikariDataSource pool = new HikariDataSource();
    private final RecordingDataSource recorder = new RecordingDataSource(pool, database.schema());
    private final PostgresStore store;
    private final PostgresWorkers workers;
    private volatile @Nullable Cost work;

    /** A write up to its commit, and all the work that followed. */
    record Measured(Cost request, Cost work, Change change) {}

    MeasuredInventory() throws SQLException {
        pool.setJdbcUrl(database.url());
        pool.setMaximumPoolSize(6);
        store = PostgresStore.open(recorder.source(), database.schema());
        // Nothing here reads a file.
        Reflag.Readers readers = new Reflag.Readers(null, null, null);
        reflag =
                Reflag.assemble(store, new InMemoryOccurrenceIndex(), readers, Reflag.Options.withAdminToken("secret"));
        workers = store.startWorkers(
                claim -> recorder.charge(work, () -> reflag.worker().run(claim)), 1);

        reflag.housekeeping().keepIndex();
        awaitIdle();
        // Imported first, so that they cause no fan-out. One in fifty names a library that is in use.
        load(IntStream.range(0, ADVISORIES)
                .mapToObj(n -> Samples.advisory(
                        "MAL-" + n, Samples.listed((n % 50 == 0 ? "library-" : "unused-") + n, "6.6.6")))
                .toList());
        awaitIdle();
        store.run(tx -> IntStream.range(0, PROJECTS).forEach(n -> stock(tx, n)));
        analyse();
    }

    static TreePath project(int number) {
        return TreePath.parse("org/t" + number / PROJECTS_PER_TEAM + "/p" + number);
    }

    static String rareVersion(int number) {
        return "2.0." + number % (PROJECTS / REFS_PER_RARE_VERSION);
    }

    Change load(List<Advisory> advisories) {
        return reflag.advisories().load(ADMIN, AdvisorySource.of(advisories), false);
    }

    Measured write(Supplier<Change> request) {
        Cost later = new Cost();
        work = later;
        AtomicReference<Change> change = new AtomicReference<>();
        Cost first = read(() -> change.set(request.get()));
        awaitIdle();
        Change finished = reflag.changes().get(ADMIN, change.get().id());
        assertThat(finished.state()).isEqualTo(Change.State.DONE);
        return new Measured(first, later, finished);
    }

    Cost read(Runnable request) {
        Cost cost = new Cost();
        recorder.charge(cost, request);
        return cost;
    }

    @Override
    public void close() {
        workers.close();
        store.close();
        pool.close();
    }

    private static void stock(Tx tx, int number) {
        Stream<String> popular = Stream.concat(
                        IntStream.range(0, COMMON_VERSIONS).mapToObj(n -> "1.0." + n), Stream.of(rareVersion(number)))
                .map(version -> "popular@" + version);
        Stream<String> libraries =
                IntStream.iterate(number * 30, n -> n + 1).mapToObj(n -> "library-" + n % LIBRARIES + "@1.0.0");
        Sbom sbom = Samples.sbom(
                Stream.concat(popular, libraries).limit(REFS_PER_PROJECT).toArray(String[]::new));
        Project project = Creation.project(tx.tree(), project(number));
        tx.inventory().replace(new Inventory.Upload(project, "main", "default", "c0", sbom, UUID.randomUUID()));
    }

    /** Autovacuum is turned off, so that the plans do not depend on when it last came by. */
    private void analyse() throws SQLException {
        List<String> tables = database.query("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");
        database.execute(tables.stream()
                .map(table -> "ALTER TABLE " + table + " SET (autovacuum_enabled = off); ANALYZE " + table)
                .collect(Collectors.joining(";")));
    }

    private void awaitIdle() {
        await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(2))
                .until(() -> store.read(tx -> tx.queue().depths()).isEmpty());
    }
}
