package dev.reflag.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.tree.Lifecycle;
import dev.reflag.application.tree.Target;
import dev.reflag.application.tree.Transfers;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.TreePath;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class JoinedTransactionTest extends FreshStore {
    private static final Caller ADMIN = Caller.instanceAdmin("host");

    private Connection host;

    @BeforeEach
    void beginTheHostsTransaction() throws SQLException {
        new Lifecycle(store).create(ADMIN, Target.project(TreePath.parse("old/api")));
        new Lifecycle(store).create(ADMIN, Target.group(TreePath.parse("new")));
        host = database.connect();
        host.setSchema("public");
        host.setAutoCommit(false);
    }

    @AfterEach
    void close() throws SQLException {
        host.close();
    }

    @Test
    void theMoveAndItsEventCommitWithTheHost() throws SQLException {
        store.join(host, () -> move("new"));
        assertThat(host.getSchema()).isEqualTo("public");
        assertThat(state()).containsExactly("old/api 0");

        host.commit();

        assertThat(state()).containsExactly("new/api 1");
    }

    @Test
    void theMoveAndItsEventRollBackWithTheHost() throws SQLException {
        store.join(host, () -> move("new"));

        host.rollback();

        assertThat(state()).containsExactly("old/api 0");
    }

    @Test
    void aRefusalUndoesOnlyWhatWasJoined() throws SQLException {
        assertThatThrownBy(() -> store.join(host, () -> List.of(move("new"), move("nowhere"))))
                .isInstanceOf(Refusal.class);
        assertThat(host.getSchema()).isEqualTo("public");

        host.commit();

        assertThat(state()).containsExactly("old/api 0");
    }

    private Change move(String to) {
        return new Transfers(store).move(ADMIN, Target.project(TreePath.parse("old/api")), TreePath.parse(to));
    }

    private List<String> state() throws SQLException {
        return database.query("SELECT path || ' ' || (SELECT count(*) FROM scheduled_tasks) FROM placed_projects");
    }
}
