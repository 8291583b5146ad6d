package dev.reflag.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.zaxxer.hikari.HikariDataSource;
import dev.reflag.application.work.EventKind;
import dev.reflag.engines.testing.TestEngines;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HostSearchPathTest {
    private final String url = TestEngines.newDatabase();
    private final HikariDataSource pool = new HikariDataSource();
    private final DSLContext host = DSL.using(pool, SQLDialect.POSTGRES);
    private String user;

    @BeforeEach
    void connect() {
        pool.setJdbcUrl(url);
        pool.setMinimumIdle(0);
        user = host.select(DSL.currentUser()).fetchSingle().value1();
    }

    @AfterEach
    void close() {
        pool.close();
    }

    @Test
    void theUsersSchemaIsNotCreated() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PostgresStore.open(pool, user))
                .withMessageContaining("named after the database user");

        assertThat(host.select(DSL.currentSchema()).fetchSingle().value1()).isEqualTo("public");
    }

    @Test
    void aUsersSchemaThatExistsIsUsedUnlessItWouldHideATable() {
        host.createSchema(user).execute();
        host.execute("CREATE TABLE public.projects (owner text)");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> PostgresStore.open(pool, user))
                .withMessageContaining("would hide public.projects");

        host.execute("ALTER TABLE projects RENAME TO undertakings");
        PostgresStore.open(pool, user).close();
    }

    @Test
    void aSchemaThatTheSearchPathNamesMayNotHideATableEither() {
        host.execute("CREATE TABLE projects (owner text)");
        try (HikariDataSource named = new HikariDataSource()) {
            named.setJdbcUrl(url);
            named.setConnectionInitSql("SET search_path = \"a, b\", Inventory, public");

            assertThatIllegalArgumentException()
                    .isThrownBy(() -> PostgresStore.open(named, "inventory"))
                    .withMessageContaining("would hide public.projects");
        }
    }

    @Test
    void theStandaloneServiceMayUseTheUsersSchemaAndAnInstallationThereKeepsOpening() {
        host.execute("CREATE TABLE projects (owner text)");
        try (PostgresStore standalone =
                PostgresStore.open(PostgresSettings.of(url).withSchema(user))) {
            standalone.run(tx -> tx.queue().setPaused(EventKind.VERIFY, true));
        }

        try (PostgresStore embedded = PostgresStore.open(pool, user)) {
            Set<EventKind> paused = embedded.read(tx -> tx.queue().paused());
            assertThat(paused).containsExactly(EventKind.VERIFY);
        }
    }
}
