package dev.reflag.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.testing.Samples;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LargeImportTest extends FreshStore {
    private static final Caller ADMIN = Caller.instanceAdmin("admin");
    private static final List<Advisory> ARCHIVE = IntStream.range(0, 12_000)
            .mapToObj(number -> Samples.advisory("MAL-" + number, Samples.listed("package-" + number, "1.0.0")))
            .toList();

    private final AdvisoryImports imports = new AdvisoryImports(store);

    @Test
    void itsStatisticsCommitWithIt() throws SQLException {
        database.execute("ALTER TABLE pm_malware_advisories SET (autovacuum_enabled = off)");

        imports.load(ADMIN, AdvisorySource.of(ARCHIVE), false);

        assertThat(database.query("""
SELECT null_frac FROM pg_stats
WHERE schemaname = current_schema() AND tablename = 'pm_malware_advisories' AND attname = 'withdrawn'
"""))
                .as("the share of advisories that the planner takes as not withdrawn")
                .containsExactly("1");
    }

    @Test
    void anotherAdvisoryCommitsInTheMiddleOfIt() {
        List<Boolean> importBegun = new ArrayList<>();
        AdvisorySource interrupted = (records, rejections) -> {
            ARCHIVE.subList(0, 11_000).forEach(records);
            importBegun.add(isStored("MAL-0"));
            Advisory urgent = Samples.advisory("MAL-URGENT-" + importBegun.size(), Samples.listed("a", "1.0.0"));
            CompletableFuture.runAsync(() -> imports.load(ADMIN, AdvisorySource.of(List.of(urgent)), false))
                    .orTimeout(1, TimeUnit.MINUTES)
                    .join();
            ARCHIVE.subList(11_000, ARCHIVE.size()).forEach(records);
        };

        Result.Imported counts =
                (Result.Imported) imports.load(ADMIN, interrupted, false).result();

        assertThat(importBegun)
                .as("at the trial reading, and at the one that writes")
                .containsExactly(false, true);
        assertThat(counts.started()).isEqualTo(ARCHIVE.size());
        assertThat(isStored("MAL-URGENT-2")).isTrue();
    }

    @Test
    void oneThatIsCutOffWithdrawsNothing() throws SQLException {
        imports.load(ADMIN, AdvisorySource.of(ARCHIVE.subList(0, 1)), false);
        AdvisorySource cutOff = (records, rejections) -> {
            ARCHIVE.stream().map(Samples::withdrawn).forEach(records);
            throw Refusal.invalid("the archive is cut off");
        };

        assertThatThrownBy(() -> imports.load(ADMIN, cutOff, false)).hasMessageContaining("cut off");

        assertThat(database.query("SELECT advisory_xid || ' ' || (withdrawn IS NULL) FROM pm_malware_advisories"))
                .containsExactly("MAL-0 true");
    }

    @Test
    void aSourceThatCanBeReadOnlyOnceIsRefusedAndCoversNothing() throws SQLException {
        Iterator<Advisory> once = ARCHIVE.iterator();

        assertThatThrownBy(() -> imports.load(ADMIN, (records, rejections) -> once.forEachRemaining(records), false))
                .hasMessageContaining("changed while it was imported");

        assertThat(database.query("SELECT purl_type FROM ecosystem_imports")).isEmpty();
    }

    private boolean isStored(String id) {
        return !store.read(tx -> tx.advisories().find(List.of(id))).isEmpty();
    }
}
