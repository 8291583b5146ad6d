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
import org.jooq.exception.DataAccessException;
import org.jspecify.annotations.Nullable;

/** Begins and ends transactions, and knows the one that each thread is in. */
final class Transactions {
    private final DataSource source;
    private final Schema schema;

    @SuppressWarnings("ThreadLocalUsage") // One for each store: two stores must not join each other's transactions.
    private final ThreadLocal<@Nullable PostgresTx> current = new ThreadLocal<>();

    private final DataSource bound;
    private final SchedulerClient scheduler;

    Transactions(DataSource source, Schema schema) {
        this.source = source;
        this.schema = schema;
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
            Session session = new Session(connection, schema);
            String searchPath = SessionSettings.get(session.dsl(), "search_path");
            Savepoint start = connection.setSavepoint();
            try {
                SessionSettings.set(session.dsl(), "search_path", schema.quoted());
                T result = within(session, tx -> useCases.get());
                SessionSettings.set(session.dsl(), "search_path", searchPath);
                connection.releaseSavepoint(start);
                return result;
            } catch (RuntimeException e) {
                connection.rollback(start);
                throw Failures.translate(e);
            }
        } catch (SQLException | DataAccessException e) {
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
                Session session = new Session(connection, schema);
                SessionSettings.begin(session.dsl(), mode, schema);
                T result;
                try (KeepAlive unused = new KeepAlive(session.dsl())) {
                    result = within(session, work);
                }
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

    private <T> T within(Session session, Function<Tx, T> work) {
        try {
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
