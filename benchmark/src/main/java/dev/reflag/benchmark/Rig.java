package dev.reflag.benchmark;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.indexing.Documents;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex;
import dev.reflag.elasticsearch.ElasticsearchSettings;
import dev.reflag.engines.LocalElasticsearch;
import dev.reflag.engines.LocalPostgres;
import dev.reflag.postgres.PostgresSettings;
import dev.reflag.postgres.PostgresStore;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Durable local engines, the service in a process of its own, and this process's own way to both engines. */
final class Rig implements AutoCloseable {
    static final Caller ADMIN = Caller.instanceAdmin("benchmark");

    private final Deque<AutoCloseable> started;
    private final Path folder;
    private final int rounds;
    private final String postgresUrl;
    private final Connection connection;
    private final PostgresStore store;
    private final OccurrenceIndex index;
    private final Service service;
    private final BareIndex bare;

    private Rig(Path folder, int rounds, Deque<AutoCloseable> started) throws IOException, SQLException {
        this.started = started;
        this.folder = folder;
        this.rounds = rounds;
        String postgres = own(LocalPostgres.start(folder.resolve("postgres"))).jdbcUrl();
        LocalElasticsearch elasticsearch = own(LocalElasticsearch.start(folder.resolve("elasticsearch"), "2g"));
        this.postgresUrl = postgres + "&ApplicationName=benchmark";
        this.store = own(PostgresStore.open(PostgresSettings.of(postgresUrl)));
        this.connection = own(connect());
        this.index = own(ElasticsearchOccurrenceIndex.open(ElasticsearchSettings.of(elasticsearch.url())));
        this.bare = new BareIndex(elasticsearch);
        // Only the reference algorithm reads this index. It is there for the product's runs too.
        execute("CREATE INDEX IF NOT EXISTS occurrences_by_component ON sbom_occurrences (component_id, id)");
        this.service = own(Service.start(folder, postgres, elasticsearch.url()));
    }

    static Rig start(Path folder, int rounds) throws Exception {
        Deque<AutoCloseable> started = new ArrayDeque<>();
        try {
            return new Rig(folder, rounds, started);
        } catch (IOException | SQLException | RuntimeException e) {
            closeAll(started);
            throw e;
        }
    }

    static void say(String message) {
        System.err.println(LocalTime.now(ZoneOffset.UTC).truncatedTo(ChronoUnit.SECONDS) + " " + message);
    }

    static void check(String what, long actual, long expected) {
        check(what, Long.toString(actual), Long.toString(expected));
    }

    static <T> void check(String what, T actual, T expected) {
        if (!actual.equals(expected)) {
            throw new IllegalStateException("wrong result: " + what + " is " + actual + ", not " + expected);
        }
    }

    Path folder() {
        return folder;
    }

    int rounds() {
        return rounds;
    }

    /** For the kinds of which one round takes half a minute. */
    int longRounds() {
        return Math.min(rounds, 3);
    }

    PostgresStore store() {
        return store;
    }

    OccurrenceIndex index() {
        return index;
    }

    Service service() {
        return service;
    }

    BareIndex bare() {
        return bare;
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(postgresUrl);
    }

    String liveGeneration() {
        return store.read(tx -> tx.generations().state()).requireLive();
    }

    long nextVersion() {
        return store.write(tx -> tx.generations().nextVersion(0)).version();
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Reads the current row. */
    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    <T> List<T> rows(String sql, RowReader<T> reader) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            List<T> all = new ArrayList<>();
            while (rows.next()) {
                all.add(reader.read(rows));
            }
            return all;
        }
    }

    List<Long> numbers(String sql) throws SQLException {
        return rows(sql, row -> row.getLong(1));
    }

    /** The documents that the refs should have now. */
    List<Document> documents(String refIdQuery) throws SQLException {
        List<Long> refIds = numbers(refIdQuery);
        return store.read(tx -> Documents.of(tx, refIds));
    }

    long groupId(String path) {
        return store.read(tx -> tx.tree().group(TreePath.parse(path)))
                .orElseThrow()
                .id();
    }

    long number(String sql) throws SQLException {
        return numbers(sql).get(0);
    }

    /** Lets the engines finish what the last run left them, so that the next one does not pay for it. */
    void settle() throws SQLException, InterruptedException {
        while (bare.isMerging()
                || number("SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'autovacuum worker'") > 0) {
            Thread.sleep(100);
        }
    }

    @Override
    public void close() throws Exception {
        closeAll(started);
    }

    private <T extends AutoCloseable> T own(T resource) {
        started.push(resource);
        return resource;
    }

    private static void closeAll(Deque<AutoCloseable> resources) throws Exception {
        for (AutoCloseable resource : resources) {
            resource.close();
        }
    }
}
