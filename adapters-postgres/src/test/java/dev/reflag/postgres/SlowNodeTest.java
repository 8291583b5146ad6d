package dev.reflag.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.application.work.EventKind;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;
import org.postgresql.ds.PGSimpleDataSource;

class SlowNodeTest extends FreshStore {
    @Test
    void aTransactionThatIsBusyBetweenStatementsOutlivesTheIdleLimit() {
        store.run(tx -> {
            ((PostgresTx) tx).session().dsl().execute("SET LOCAL idle_in_transaction_session_timeout = '4s'");
            CompletableFuture.runAsync(() -> {}, CompletableFuture.delayedExecutor(5, TimeUnit.SECONDS))
                    .join();
            tx.queue().setPaused(EventKind.DELETED, true);
        });

        assertThat(store.<Set<EventKind>>read(tx -> tx.queue().paused())).containsExactly(EventKind.DELETED);
    }

    @Test
    void aSessionThatStopsInTheMiddleOfACopyLosesItsLocks() throws SQLException {
        try (Connection frozen = DriverManager.getConnection(
                        database.url() + "&ApplicationName=" + StalledSessions.APPLICATION_NAME);
                Connection other = database.connect()) {
            frozen.setSchema(database.schema());
            frozen.setAutoCommit(false);
            store.join(
                    frozen,
                    () -> store.write(tx -> {
                        tx.tree().lockShared();
                        return true;
                    }));
            frozen.unwrap(PGConnection.class).getCopyAPI().copyIn("COPY paused_kinds FROM STDIN");
            PGSimpleDataSource source = new PGSimpleDataSource();
            source.setUrl(database.url());
            try (StalledSessions sweeps = new StalledSessions(source)) {
                assertThat(sweeps.end(other, Duration.ofMillis(500)))
                        .as("seen waiting once only")
                        .isZero();
                await().until(() -> sweeps.end(other, Duration.ofMillis(500)) > 0);
            }

            store.run(tx -> tx.tree().lockForChange());
            assertThat(store.<Long>read(tx -> tx.tree().revision())).isOne();
        }
    }
}
