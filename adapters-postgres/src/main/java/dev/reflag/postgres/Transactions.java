package dev.reflag.postgres;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import dev.reflag.application.store.Tx;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Begins and ends transactions, and knows the one that each thread is in. */
final class Transactions {
    private final DataSource source;
    private final Schema schema;
    private final String sessionSettings;

    @SuppressWarnings("ThreadLocalUsage") // One for each store: two stores must not join each other's transactions.
    private final ThreadLocal<@Nullable PostgresTx> current = new ThreadLocal<>();

    private final DataSource bound;
    private final SchedulerClient scheduler;

    Transactions(DataSource source, Schema schema) {
        this.source = source;
        this.schema = schema;
        // Set for each transaction, so that they hold behind a pooler and leave a borrowed connection as it was.
        // The idle limit frees the locks of a frozen node before its work is handed to another.
        this.sessionSettings = "SET LOCAL search_path = " + schema.quoted() + "; SET LOCAL jit = off; "
                + "SET LOCAL random_page_cost = 1.1; SET LOCAL work_mem = '32MB'; "
                // A host's pool may cache plans, and the plan for one array can be ruinous for the next.
                + "SET LOCAL plan_cache_mode = force_custom_plan; "
                + "SET LOCAL idle_in_transaction_session_timeout = '15s'";
        this.bound = BoundDataSource.of(
                source, () -> Optional.ofNullable(current.get()).map(PostgresTx::connection));
        this.scheduler = SchedulerClient.Builder.create(bound)
                .tableName(schema.taskTable())
                .serializer(WorkFormat.RAW_BYTES)
                .enablePriority()
                .build();
    }

    Schema schema() {
        return schema;
    }

    /** Hands out the connection of the thread's transaction, if it is in one. */
    DataSource bound() {
        return bound;
    }

    <T> T write(Function<Tx, T> work) {
        return run("READ COMMITTED", work);
    }

    <T> T read(Function<Tx, T> work) {
        return run("REPEATABLE READ READ ONLY", work);
    }

    <T> T join(Connection connection, Supplier<T> useCases) {
        try {
            if (current.get() != null
                    || connection.getAutoCommit()
                    || connection.getTransactionIsolation() != Connection.TRANSACTION_READ_COMMITTED) {
                throw new IllegalArgumentException(
                        "only a connection in a read-committed transaction can be joined, and not from within the store");
            }
            Sql sql = new Sql(connection);
            String searchPath = sql.one("SHOW search_path", row -> row.getString(1));
            Savepoint start = connection.setSavepoint();
            try {
                sql.execute("SET LOCAL search_path = " + schema.quoted());
                T result = within(connection, tx -> useCases.get());
                sql.execute("SELECT set_config('search_path', ?, true)", searchPath);
                connection.releaseSavepoint(start);
                return result;
            } catch (RuntimeException e) {
                connection.rollback(start);
                throw Failures.translate(e);
            }
        } catch (SQLException e) {
            throw Failures.translate(e);
        }
    }

    private <T> T run(String mode, Function<Tx, T> work) {
        PostgresTx open = current.get();
        try {
            return open != null ? work.apply(open) : begin(mode, work);
        } catch (SQLException | RuntimeException e) {
            throw Failures.translate(e);
        }
    }

    private <T> T begin(String mode, Function<Tx, T> work) throws SQLException {
        try (Connection connection = source.getConnection()) {
            connection.setAutoCommit(false);
            try {
                new Sql(connection).execute("SET TRANSACTION ISOLATION LEVEL " + mode + "; " + sessionSettings);
                T result = within(connection, work);
                connection.commit();
                return result;
            } catch (RuntimeException | Error e) {
                try {
                    connection.rollback();
                } catch (SQLException broken) {
                    e.addSuppressed(broken);
                }
                throw e;
            }
        }
    }

    private <T> T within(Connection connection, Function<Tx, T> work) {
        try (Session session = new Session(connection, schema)) {
            PostgresTx tx = new PostgresTx(session, scheduler);
            current.set(tx);
            T result = work.apply(tx);
            session.beforeCommit();
            return result;
        } finally {
            current.remove();
        }
    }
}
