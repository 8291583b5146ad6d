package dev.reflag.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.testing.Samples;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LargeImportTest {
    @Test
    void itsStatisticsCommitWithIt() throws SQLException {
        TestDatabase database = TestDatabase.fresh();
        List<Advisory> advisories = IntStream.range(0, 10_000)
                .mapToObj(number -> Samples.advisory("MAL-" + number, Samples.listed("package-" + number, "1.0.0")))
                .toList();
        try (PostgresStore store = database.open()) {
            database.execute("ALTER TABLE pm_malware_advisories SET (autovacuum_enabled = off)");

            new AdvisoryImports(store).load(Caller.instanceAdmin("admin"), AdvisorySource.of(advisories), false);
        }

        assertThat(database.query("""
                SELECT null_frac FROM pg_stats
                WHERE schemaname = current_schema() AND tablename = 'pm_malware_advisories' AND attname = 'withdrawn'
                """))
                .as("the share of advisories that the planner takes as not withdrawn")
                .containsExactly("1");
    }
}
