package dev.reflag.postgres;

import dev.reflag.application.Reflag;
import dev.reflag.application.store.Claim;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Unavailable;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The store, with its durable work queue. Opening it brings the schema up to date. */
public final class PostgresStore implements Store, AutoCloseable {
    private final Transactions transactions;
    private final Notifications notifications;
    private final Runnable release;

    private PostgresStore(DataSource source, @Nullable String schemaName, Runnable onReadOnly, Runnable release) {
        Schema schema = Schema.migrate(source, schemaName);
        this.transactions = new Transactions(source, schema);
        transactions.write(tx -> MatchBackfill.runIfNeeded((PostgresTx) tx));
        this.notifications = Notifications.listen(source, schema, onReadOnly);
        this.release = release;
    }

    /**
     * Opens the store on a pool of its own.
     *
     * @throws Unavailable if the database cannot be reached
     * @throws IllegalStateException if it is too old, or its schema is from a newer release
     */
    public static PostgresStore open(PostgresSettings settings) {
        Pool pool = Pool.open(settings);
        try {
            return new PostgresStore(pool.source(), settings.schema(), pool::replaceConnections, pool::close);
        } catch (RuntimeException e) {
            pool.close();
            throw e;
        }
    }

    /**
     * Opens the store in a schema of its own in another service's database. The pool stays that service's, and has to
     * hand out connections in auto-commit mode; one of them is kept for listening.
     *
     * @throws IllegalArgumentException if installing Reflag in that schema would hide the service's own tables
     */
    public static PostgresStore open(DataSource source, String schema) {
        HostSearchPath.requireUnharmed(source, new Schema(schema));
        return new PostgresStore(source, schema, () -> {}, () -> {});
    }

    @Override
    public <T> T write(Function<Tx, T> work) {
        return transactions.write(work);
    }

    @Override
    public <T> T read(Function<Tx, T> work) {
        return transactions.read(work);
    }

    /**
     * Runs use cases inside the caller's own transaction, so that both commit together or not at all. If they throw,
     * what they wrote is undone and the transaction can go on. Locks that they take last until it ends.
     *
     * @param connection to the same database, in a read-committed transaction
     */
    public <T> T join(Connection connection, Supplier<T> useCases) {
        return transactions.join(connection, useCases);
    }

    /** Starts all that a worker node runs: the workers, on this many threads, and the housekeeping's timers. */
    public PostgresWorkers start(Reflag reflag, int threads) {
        return new PostgresWorkers(
                transactions,
                notifications,
                reflag.worker()::run,
                threads,
                reflag.housekeeping().start());
    }

    /** Starts handing queued work to the worker, on this many threads and, if that is more than one, others for urgent work and for webhooks. Close the workers before the store. */
    public PostgresWorkers startWorkers(Consumer<Claim> worker, int threads) {
        return new PostgresWorkers(transactions, notifications, worker, threads, List.of());
    }

    @Override
    public long settlements() {
        return notifications.settlements();
    }

    @Override
    public void awaitSettlement(long seen, Duration timeout) throws InterruptedException {
        notifications.awaitSettlement(seen, timeout);
    }

    @Override
    public void close() {
        notifications.close();
        release.run();
    }
}
