package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.npm;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.formats.AdvisorySource.Legible;
import dev.reflag.application.formats.AdvisorySource.Rejected;
import dev.reflag.application.work.Result;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.identity.PackageId;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What an import leaves behind for the rule of doubt. */
class UnreadableAdvisoriesTest extends UseCases {
    @BeforeEach
    void uploadTwoPackages() {
        done(upload("acme/api", "a@1.0.0", "b@1.0.0"));
    }

    @Test
    void aRejectedRevisionClearsNothingAndLeavesADoubtUntilAReadableOneArrives() {
        done(publish(dated(10, "a")));

        reject("MAL-1", 20, true, "b");
        assertThat(found()).contains("acme/api a@1.0.0 MAL-1");
        assertThat(doubts()).containsExactly("MAL-1 b");

        reject("MAL-1", 30, true);
        done(publish(dated(5, "a")));
        assertThat(doubts()).containsExactlyInAnyOrder("MAL-1 a", "MAL-1 b");

        done(publish(dated(40, "a")));
        reject("MAL-1", 30, true, "b");
        assertThat(doubts()).isEmpty();
    }

    @Test
    void aRejectedVulnerabilityLeavesNoDoubtUnlessItIsMarked() {
        reject("GHSA-1", 1, false, "a");
        assertThat(doubts()).isEmpty();

        reflag.standing().mark(ADMIN, "GHSA-1", true);
        reject("GHSA-1", 1, false, "a");
        assertThat(doubts()).containsExactly("GHSA-1 a");
    }

    @Test
    void unmarkingLiftsTheDoubtForGood() {
        reject("MAL-1", 1, true, "a");

        reflag.standing().mark(ADMIN, "mal-1", false);
        assertThat(doubts()).isEmpty();
        reject("MAL-1", 2, true, "a");
        assertThat(doubts()).isEmpty();
    }

    @Test
    void theDoubtOfARecordWithoutAnIdEndsWithAReadableRecordOfItsPackage() {
        reject(null, 1, true, "a", "b");

        done(publish(dated(1, "a")));

        assertThat(doubts()).containsExactly("NO-ID-npm-b b");
    }

    @Test
    void whatCannotBeMatchedIsReportedAndAGarbledNameClearsNothing() {
        done(publish(advisory("MAL-1", listed("a", "1.0.0"))));

        Result.Imported result = (Result.Imported) done(publish(
                        advisory("MAL-1", listed("a (npm)", "1.0.0")),
                        advisory("MAL-2", listed("b", "1.0.0", "TODO")),
                        advisory("MAL-3", listed("c")),
                        advisory("MAL-4"),
                        advisory("MAL-5", new AffectedPackage(PackageId.of("nmp", "d"), List.of("1"), List.of()))))
                .result();

        assertThat(result.warnings())
                .extracting(Result.Imported.Remark::id)
                .containsExactly("MAL-1", "MAL-2", "MAL-3", "MAL-4", "MAL-5");
        assertThat(found()).containsExactly("acme/api a@1.0.0 MAL-1", "acme/api b@1.0.0 MAL-2");
        assertThat(reflag.catalogue().get(ADMIN, "MAL-1").advisory().affected()).containsExactly(listed("a", "1.0.0"));
    }

    @Test
    void anImportCoversTheEcosystemsOfAllItsRecordsAndAListCoversNone() {
        AffectedPackage python = new AffectedPackage(PackageId.of("pypi", "p"), List.of("1"), List.of());
        Advisory.Description text = Advisory.Description.of("");

        publish(
                new Advisory("LIST-x", "list", text, null, null, true, List.of(listed("a", "1.0.0"))),
                new Advisory("GHSA-1", "osv", text, null, null, false, List.of(python)));

        Set<String> covered = store.read(tx -> tx.coverage().lastImports().keySet());
        assertThat(covered).containsExactly("pypi");
    }

    private void reject(@Nullable String id, long second, boolean mayBeMalware, String... names) {
        Legible legible = new Legible(
                id,
                List.of(),
                Instant.ofEpochSecond(second),
                mayBeMalware,
                Stream.of(names).map(name -> npm(name)).toList());
        done(reflag.advisories()
                .load(
                        ADMIN,
                        AdvisorySource.of(List.of(), List.of(new Rejected("line 1", "it is bad", legible))),
                        false));
    }

    private List<String> doubts() {
        return store.read(tx -> tx.unreadableRecords().inUse()).stream()
                .map(entry -> entry.advisory() + " " + entry.id().name())
                .toList();
    }

    private static Advisory dated(long second, String name) {
        return new Advisory(
                "MAL-1",
                "osv",
                Advisory.Description.of(""),
                Instant.ofEpochSecond(second),
                null,
                true,
                List.of(listed(name, "1.0.0")));
    }
}
