package dev.reflag.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.reflag.application.work.EventKind;
import dev.reflag.domain.Unavailable;
import dev.reflag.engines.LocalPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailoverTest {
    private static final ConditionFactory SOON =
            await().atMost(Duration.ofMinutes(1)).ignoreExceptionsInstanceOf(Unavailable.class);

    @TempDir
    Path parent;

    @Test
    void writesReadsAndNotificationsFollowThePrimary() throws Exception {
        try (LocalPostgres old = LocalPostgres.start(parent.resolve("old"));
                LocalPostgres standby = standbyOf(old);
                PostgresStore writer = open(standby, old);
                PostgresStore reader = open(old, standby);
                PostgresStore oneAddress = PostgresStore.open(PostgresSettings.of(old.jdbcUrl()))) {
            pause(writer, EventKind.VERIFY);
            SOON.ignoreExceptions().until(() -> execute(standby, "TABLE paused_kinds") == 1);
            assertThatThrownBy(() -> PostgresStore.open(PostgresSettings.of(standby.jdbcUrl())))
                    .isInstanceOf(Unavailable.class)
                    .hasMessageContaining("primary");

            // The old primary stays up and keeps its connections, so that nothing but a write fails.
            execute(standby, "SELECT pg_promote()");
            execute(old, "ALTER SYSTEM SET default_transaction_read_only = on");
            execute(old, "SELECT pg_reload_conf()");
            SOON.until(() -> execute(old, "SELECT WHERE current_setting('transaction_read_only')::boolean") == 1);

            try {
                pause(writer, EventKind.REINDEX);
            } catch (Unavailable once) {
                pause(writer, EventKind.REINDEX);
            }
            assertThat(execute(standby, "TABLE paused_kinds")).isEqualTo(2);
            assertThatThrownBy(() -> pause(oneAddress, EventKind.DELETED)).isInstanceOf(Unavailable.class);
            SOON.until(
                    () -> reader.read(tx -> tx.queue().paused()).equals(Set.of(EventKind.VERIFY, EventKind.REINDEX)));
            SOON.until(() -> {
                writer.run(tx -> ((PostgresTx) tx).session().signal(Notifications.Signal.SETTLED));
                return reader.settlements() > 0 && writer.settlements() > 0;
            });
        }
    }

    /** A copy of a stopped server's folder is a base backup, and the bundled server has no program to take one. */
    private LocalPostgres standbyOf(LocalPostgres primary) throws IOException {
        Path from = parent.resolve("old");
        Path to = parent.resolve("standby");
        primary.stop();
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file :
                    files.filter(file -> !file.toString().endsWith(".lock")).toList()) {
                Files.copy(file, to.resolve(from.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        primary.restart();
        Files.createFile(to.resolve("postgres-data/standby.signal"));
        Files.writeString(
                to.resolve("postgres-data/postgresql.auto.conf"),
                "primary_conninfo = '" + primary.jdbcUrl().substring("jdbc:".length()) + "'\n");
        return LocalPostgres.start(to);
    }

    private static PostgresStore open(LocalPostgres first, LocalPostgres second) {
        return PostgresStore.open(
                PostgresSettings.of(second.jdbcUrl().replace("//", "//127.0.0.1:" + first.port() + ",")));
    }

    private static void pause(PostgresStore store, EventKind kind) {
        store.run(tx -> tx.queue().setPaused(kind, true));
    }

    /** Returns the number of rows. */
    private static int execute(LocalPostgres server, String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection(server.jdbcUrl())) {
            return Session.dsl(connection).fetch(statement).size();
        }
    }
}
