package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.TestService;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Advisories that the first format stored as if they flagged nothing. */
class AdvisoryUpgradeTest {
    @Test
    void aWithdrawalInTheFutureFlagsAgainAndAPlaceholderIsNoAllClear() throws IOException {
        try (Inbox inbox = new Inbox()) {
            Database database = new StoredFormat("1").restore(inbox.url());
            database.execute("DELETE FROM feed_state");
            database.execute("UPDATE pm_malware_advisories SET withdrawn = '2999-01-01' WHERE advisory_xid = 'GLAM-1'");
            database.execute(
                    "UPDATE pm_malware_affected_packages SET listed = '{FILLMEIN}', ranges = '[]' WHERE name = 'requests'");
            try (TestService service = TestService.start(database.settings())) {
                ApiClient api = service.api();

                await().atMost(Duration.ofMinutes(1))
                        .ignoreExceptions()
                        .until(() -> api.search("advisory=GLAM-1").total() == 1);

                assertThat(api.get("verdict?project=corp/data/jobs")
                                .ok()
                                .path("verdict")
                                .asText())
                        .isEqualTo("exposed");
                assertThat(api.get("verdict?project=corp/data/etl").ok().findValuesAsText("code"))
                        .contains("unversioned");
                Map<String, Instant> imports =
                        service.store().read(tx -> tx.coverage().lastImports());
                assertThat(imports).containsOnlyKeys("npm", "pypi", "maven");
            }
        }
    }
}
