package com.example.portal;

import dev.reflag.application.tree.Target;
import dev.reflag.application.work.Change;
import dev.reflag.domain.tree.TreePath;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import javax.sql.DataSource;

/** The portal's own feature: it moves a project to another team, and records the ticket that approved it. */
public final class ProjectTransfers {
    public static final String TABLE = """
            CREATE TABLE project_transfers (
                ticket  text PRIMARY KEY DEFERRABLE INITIALLY DEFERRED,
                project text NOT NULL,
                team    text NOT NULL)
            """;

    private final DataSource pool;
    private final EmbeddedReflag reflag;

    public ProjectTransfers(DataSource pool, EmbeddedReflag reflag) {
        this.pool = pool;
        this.reflag = reflag;
    }

    /** The portal's row, Reflag's move and the event that updates the index commit together, or none of them does. */
    public Change transfer(String ticket, String project, String team) throws SQLException {
        try (Connection connection = pool.getConnection()) {
            connection.setAutoCommit(false);
            try (PreparedStatement record =
                    connection.prepareStatement("INSERT INTO project_transfers VALUES (?, ?, ?)")) {
                record.setString(1, ticket);
                record.setString(2, project);
                record.setString(3, team);
                record.execute();
                Change change = reflag.within(
                        connection,
                        useCases -> useCases.transfers()
                                .move(
                                        EmbeddedReflag.PORTAL,
                                        Target.project(TreePath.parse(project)),
                                        TreePath.parse(team)));
                connection.commit();
                return change;
            } catch (SQLException | RuntimeException e) {
                connection.rollback();
                throw e;
            }
        }
    }
}
