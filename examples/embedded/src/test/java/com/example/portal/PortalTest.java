package com.example.portal;

import static com.example.portal.EmbeddedReflag.PORTAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.reflag.application.Reflag;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex;
import dev.reflag.elasticsearch.ElasticsearchSettings;
import dev.reflag.engines.testing.TestEngines;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Both flows, on a real PostgreSQL and a real Elasticsearch. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PortalTest {
    private final HikariDataSource pool = new HikariDataSource();
    private ElasticsearchOccurrenceIndex elasticsearch;
    private MeteredIndex index;
    private EmbeddedReflag embedded;
    private Reflag reflag;
    private ProjectTransfers transfers;

    @BeforeAll
    void start() throws SQLException {
        pool.setJdbcUrl(TestEngines.newDatabase());
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(ProjectTransfers.TABLE);
            // Reflag has a table of this name too.
            statement.execute("CREATE TABLE projects (owner text)");
        }
        elasticsearch = ElasticsearchOccurrenceIndex.open(ElasticsearchSettings.of(TestEngines.elasticsearchUrl())
                .withIndexPrefix("portal-" + UUID.randomUUID()));
        index = new MeteredIndex(elasticsearch);
        embedded = new EmbeddedReflag(pool, index);
        reflag = embedded.useCases();
        transfers = new ProjectTransfers(pool, embedded);
        done(reflag.rebuild().request(PORTAL));
    }

    @AfterAll
    void stop() {
        embedded.close();
        elasticsearch.generations("").forEach(elasticsearch::drop);
        elasticsearch.close();
        pool.close();
    }

    @Test
    void anAdvisoryFlagsItsVersionUntilItIsWithdrawn() {
        upload("shop/api", "pkg:npm/left-pad@1.3.0");
        upload("shop/web", "pkg:npm/left-pad@1.2.0");
        long before = index.accepted();

        publish("");
        assertThat(dependencies("shop"))
                .filteredOn(DependencySearch.Item::malware)
                .extracting(DependencySearch.Item::project)
                .containsExactly("shop/api");
        assertThat(index.accepted() - before).isEqualTo(1);

        publish(", \"withdrawn\": \"2025-02-01T00:00:00Z\"");
        assertThat(dependencies("shop")).hasSize(2).noneMatch(DependencySearch.Item::malware);
    }

    @Test
    void aTransferCommitsWithThePortalsRowOrNotAtAll() throws SQLException {
        upload("payments/ledger", "pkg:npm/decimal.js@10.4.3");
        upload("finance/reports", "pkg:npm/decimal.js@10.4.3");

        Change moved = done(transfers.transfer("T-1", "payments/ledger", "finance"));
        assertThat(moved.progress().done()).isEqualTo(1);

        // Reflag has made this move by the time that the portal's commit fails on the repeated ticket.
        assertThatThrownBy(() -> transfers.transfer("T-1", "finance/reports", "payments"))
                .hasMessageContaining("project_transfers_pkey");
        assertThatThrownBy(() -> transfers.transfer("T-2", "finance/reports", "nowhere"))
                .isInstanceOf(Refusal.class);

        assertThat(query("SELECT ticket || ' ' || project FROM project_transfers"))
                .containsExactly("T-1 payments/ledger");
        assertThat(query("SELECT id FROM reflag_store.changes WHERE kind = 'transferred'"))
                .containsExactly(moved.id().toString());
        assertThat(dependencies("payments")).isEmpty();
        assertThat(dependencies("finance"))
                .extracting(DependencySearch.Item::project)
                .containsExactlyInAnyOrder("finance/ledger", "finance/reports");
    }

    @Test
    void reflagKeepsToItsOwnSchema() throws SQLException {
        assertThat(query("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"))
                .containsExactlyInAnyOrder("project_transfers", "projects");
    }

    private void upload(String project, String purl) {
        byte[] sbom = """
                {"bomFormat": "CycloneDX", "specVersion": "1.6", "components": [{"type": "library", "name": "one", "purl": "%s"}]}
                """.formatted(purl).getBytes(StandardCharsets.UTF_8);
        Uploads.Request request = new Uploads.Request(TreePath.parse(project), null, null, null);
        done(reflag.uploads().upload(PORTAL, request, new ByteArrayInputStream(sbom)));
    }

    private void publish(String moreFields) {
        byte[] advisory = """
                {"id": "MAL-2025-1", "modified": "2025-02-01T00:00:00Z"%s,
                 "affected": [{"package": {"ecosystem": "npm", "name": "left-pad"}, "versions": ["1.3.0"]}]}
                """.formatted(moreFields).getBytes(StandardCharsets.UTF_8);
        done(reflag.advisories().load(PORTAL, reflag.readers().advisories().open(advisory), false));
    }

    private Change done(Change change) {
        Change finished = reflag.changes().await(change, Duration.ofMinutes(2));
        assertThat(finished.state()).isEqualTo(Change.State.DONE);
        return finished;
    }

    private List<DependencySearch.Item> dependencies(String group) {
        DependencySearch.Query query =
                new DependencySearch.Query(TreePath.parse(group), null, null, Filters.NONE, OccurrenceIndex.Order.NAME);
        return reflag.search().dependencies(PORTAL, query, null, 100).items();
    }

    private List<String> query(String sql) throws SQLException {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }
}
