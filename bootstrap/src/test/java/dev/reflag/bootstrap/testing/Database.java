package dev.reflag.bootstrap.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.engines.testing.TestEngines;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;

/** Looks into a service's database, or tampers with it, past the product. */
public record Database(String url) {
    public static Database of(TestService service) {
        return new Database(service.installation().postgresUrl());
    }

    public static Database fresh() {
        return new Database(TestEngines.newDatabase());
    }

    /** The settings for a node on it. */
    public Map<String, String> settings() {
        return Map.of(Variables.POSTGRES_URL.name(), url, Variables.SECRET_KEY.name(), "the-key-of-the-stored-samples");
    }

    /** All of it is one transaction. */
    public void execute(String sql) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    /** The first column of each row. */
    public List<String> texts(String sql, String... values) {
        try (Connection connection = DriverManager.getConnection(url);
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setString(i + 1, values[i]);
            }
            List<String> texts = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    texts.add(rows.getString(1));
                }
            }
            return texts;
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    public long count(String from) {
        return Long.parseLong(texts("SELECT count(*) FROM " + from).get(0));
    }

    /** The distinct {@code traversal_ids} of a project's occurrences, each spelled as the path that it stands for. */
    public List<String> placesOfOccurrences(String project) {
        return texts("""
                SELECT DISTINCT (SELECT string_agg(n.name, '/' ORDER BY t.position)
                                 FROM unnest(o.traversal_ids) WITH ORDINALITY t(id, position) JOIN namespaces n USING (id))
                FROM sbom_occurrences o JOIN placed_projects p ON p.id = o.project_id WHERE p.path = ?
                """, project);
    }

    /** Waits until no task is left but those of paused kinds. */
    public void awaitIdleQueue() {
        await().atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> assertThat(texts("""
                SELECT task_name || ' ' || convert_from(task_data, 'UTF8') FROM scheduled_tasks
                WHERE task_name NOT IN (SELECT kind FROM paused_kinds)
                """)).isEmpty());
    }

    /** Waits until each request has either been answered or waits for a lock, so that its order is settled. */
    public void awaitBlockedOrDone(List<? extends Future<?>> requests) {
        await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofMinutes(2))
                .until(
                        () -> requests.stream()
                                        .filter(request -> !request.isDone())
                                        .count()
                                <= count(
                                        "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"));
    }
}
