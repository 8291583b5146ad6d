package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.dependency;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.npm;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static dev.reflag.application.testing.Samples.sbomOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.application.work.Result;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** One rule of doubt: a ref's verdict, its project's standing and the answers about its group agree. */
class DoubtsTest extends UseCases {
    private static final Advisory BAD = advisory("MAL-1", listed("bad", "1.0.0"));

    @Test
    void anEcosystemIsCoveredForSevenDaysAfterAnImportOfAnyRecordOfIt() {
        publish(BAD);
        upload("acme/api", null, null, sbomOf(dependency("fine@1.0.0"), of("pypi", "requests", "2.0")));
        assertDoubts(Verdict.Answer.UNKNOWN, Verdict.Code.UNCOVERED_ECOSYSTEM);
        assertThat(verdict().coverage()).isEqualTo(new Verdict.Coverage(2, 1));

        publish(new Advisory(
                "PYSEC-1",
                "osv",
                Advisory.Description.of("A flaw"),
                null,
                null,
                false,
                List.of(new AffectedPackage(PackageId.of("pypi", "other"), List.of("1.0"), List.of()))));
        assertDoubts(Verdict.Answer.CLEAN);
        assertThat(verdict().coverage()).isEqualTo(new Verdict.Coverage(2, 2));

        store.advanceClock(Duration.ofDays(7));
        publish(BAD);
        assertDoubts(Verdict.Answer.UNKNOWN, Verdict.Code.UNCOVERED_ECOSYSTEM);
        assertThat(ofGroup("acme").doubts().get(0).message()).contains("acme/api at main", "pypi", "last imported");
    }

    @Test
    void aVendorsListCoversNothingInForceOrWithdrawn() {
        upload("acme/api", "fine@1.0.0");
        reflag.lists().post(ADMIN, "vendor", "npm", lines("bad@1.0.0"));
        assertDoubts(Verdict.Answer.UNKNOWN, Verdict.Code.UNCOVERED_ECOSYSTEM, Verdict.Code.NOTHING_CHECKED);

        reflag.lists().withdraw(ADMIN, "vendor");
        assertDoubts(Verdict.Answer.UNKNOWN, Verdict.Code.UNCOVERED_ECOSYSTEM, Verdict.Code.NOTHING_CHECKED);
    }

    @Test
    void aFeedCoversWhatItFollowsWhileItIsFresh() {
        publish(BAD);
        upload("acme/api", null, null, sbomOf(of("pypi", "requests", "2.0")));
        store.run(tx -> tx.checkpoints()
                .setFeed(new Checkpoints.Feed(
                        "feed", tx.now(), tx.now(), tx.now().plusSeconds(60), null, List.of("pypi"))));
        assertDoubts(Verdict.Answer.CLEAN);

        store.advanceClock(Duration.ofMinutes(2));
        assertDoubts(
                Verdict.Answer.UNKNOWN,
                Verdict.Code.STALE_FEED,
                Verdict.Code.UNCOVERED_ECOSYSTEM,
                Verdict.Code.NOTHING_CHECKED);
    }

    @Test
    void nothingIsCheckedWithoutAPurlOrWithoutACoveredEcosystem() {
        publish(BAD);
        upload("acme/api", null, "image", sbomOf(of("deb", "curl", "8.0")));
        assertDoubts(Verdict.Answer.UNKNOWN, Verdict.Code.NOTHING_CHECKED);

        upload("acme/api", null, "lock", sbom("fine@1.0.0"));
        assertDoubts(Verdict.Answer.CLEAN);

        upload("acme/api", null, "vendored", sbomOf(of(PackageId.UNKNOWN_TYPE, "blob", "1.0")));
        assertDoubts(Verdict.Answer.UNKNOWN, Verdict.Code.NOTHING_CHECKED);
    }

    @Test
    void aComponentWithoutAPurlMayBeTheVersionThatAnAdvisoryListsUntilItHasAnException() {
        publish(BAD, advisory("MAL-2", new AffectedPackage(npm("debian"), List.of(), List.of(VersionRange.ALL))));
        upload(
                "acme/api",
                null,
                null,
                sbomOf(
                        dependency("fine@1.0.0"),
                        of(PackageId.UNKNOWN_TYPE, "bad", "2.0.0"),
                        of(PackageId.UNKNOWN_TYPE, "debian", "12")));
        assertDoubts(Verdict.Answer.CLEAN);

        Sbom suspect = sbomOf(dependency("fine@1.0.0"), of(PackageId.UNKNOWN_TYPE, "bad", "1.0.0"));
        assertThat(dryRun(suspect).reasons()).extracting(Verdict.Reason::code).contains(Verdict.Code.POSSIBLE_MATCH);
        upload("acme/api", null, null, suspect);
        assertDoubts(Verdict.Answer.UNKNOWN, Verdict.Code.POSSIBLE_MATCH);

        except(project("acme/api"), "MAL-1", null, null);
        assertDoubts(Verdict.Answer.CLEAN);
        assertThat(dryRun(suspect).verdict()).isEqualTo(Verdict.Answer.CLEAN);
    }

    @Test
    void aScopedNameWithoutAPurlMayBeAPackageThatIsMalwareAsAWhole() {
        publish(advisory("MAL-2", new AffectedPackage(npm("@acme/thief"), List.of(), List.of(VersionRange.ALL))));

        upload(
                "acme/api",
                null,
                null,
                sbomOf(dependency("fine@1.0.0"), of(PackageId.UNKNOWN_TYPE, "@acme/thief", "1.0.0")));

        assertDoubts(Verdict.Answer.UNKNOWN, Verdict.Code.POSSIBLE_MATCH);
    }

    @Test
    void aPackageThatAnUnreadableRecordNamesMayMatch() {
        publish(BAD);
        store.run(tx -> tx.unreadableRecords()
                .replace(List.of(), List.of(new UnreadableRecords.Entry("MAL-9", npm("odd"), "no range"))));
        assertThat(dryRun(sbom("odd@1.0.0")).verdict()).isEqualTo(Verdict.Answer.UNKNOWN);

        upload("acme/api", "odd@1.0.0");
        assertDoubts(Verdict.Answer.UNKNOWN, Verdict.Code.POSSIBLE_MATCH);
        assertThat(verdict().reasons().get(0).message()).contains("odd 1.0.0", "MAL-9");
    }

    @Test
    void aVersionThatCannotBeComparedIsADoubtOnlyWhileItIsThere() {
        publish(BAD);
        upload("acme/api", "bad@");
        assertDoubts(Verdict.Answer.UNKNOWN, Verdict.Code.UNVERSIONED);

        upload("acme/api", "bad@2.0.0");
        assertThat(ofGroup("acme").doubts()).isEmpty();
    }

    @Test
    void anOldSbomIsSaidAndLeavesTheVerdictAsItIs() {
        upload("acme/api", "fine@1.0.0");
        store.advanceClock(Duration.ofDays(31));
        publish(BAD);
        upload("acme/api", "42/merge", null, sbom("fine@1.0.0"));

        assertDoubts(Verdict.Answer.CLEAN, Verdict.Code.STALE_SBOM);
        assertThat(reflag.doubts().byProject(ADMIN, null).get(0).doubts())
                .extracting(Doubt::code)
                .containsExactly(Verdict.Code.STALE_SBOM);
    }

    @Test
    void aGroupsDoubtIsSaidOnceWithACountAndKeepsToTheCallersGroup() {
        publish(BAD);
        upload("acme/api", "fine@1.0.0");
        Stream.of("globex/one", "globex/two", "globex/shelved").forEach(path -> create(project(path)));
        reflag.lifecycle().setArchived(ADMIN, project("globex/shelved"), true);

        assertThat(ofGroup("globex").doubts())
                .singleElement()
                .extracting(Doubt::message)
                .asString()
                .startsWith("globex/one at main, and 1 more: no SBOM");
        assertThat(reflag.doubts()
                        .ofExposures(token("acme", Role.READ), query(null, null))
                        .doubts())
                .isEmpty();
    }

    @Test
    void anAdvisoryIsFoundByAnAliasInAnyCaseAndAnUnknownOneIsADoubt() {
        publish(new Advisory(
                "MAL-1",
                "osv",
                new Advisory.Description("", "", List.of("GHSA-aaaa"), List.of(), null),
                null,
                null,
                true,
                BAD.affected()));
        upload("acme/api", "bad@1.0.0");

        for (String name : List.of("MAL-1", "mal-1", "ghsa-AAAA")) {
            assertThat(reflag.exposures()
                            .find(ADMIN, query(null, name), null, 10)
                            .total())
                    .isOne();
            assertThat(reflag.doubts().ofExposures(ADMIN, query(null, name)).doubts())
                    .isEmpty();
        }
        assertThat(reflag.doubts().ofExposures(ADMIN, query(null, "GHSA-aaa")).doubts())
                .extracting(Doubt::code)
                .containsExactly(Verdict.Code.UNKNOWN_ADVISORY);
    }

    @Test
    void anEmptyAnswerCountsTheMatchesThatAreExcepted() {
        publish(BAD);
        upload("acme/api", "bad@1.0.0");
        upload("acme/web", "bad@1.0.0");
        upload("acme/web", "bad@2.0.0");
        assertThat(ofGroup("acme").excepted()).isZero();

        except(group("acme"), "MAL-1", null, null);

        assertThat(exposures(ADMIN)).isEmpty();
        assertThat(ofGroup("acme").excepted()).isEqualTo(2);
    }

    private void assertDoubts(Verdict.Answer answer, Verdict.Code... codes) {
        assertThat(verdict().verdict()).isEqualTo(answer);
        assertThat(verdict().reasons())
                .extracting(Verdict.Reason::code)
                .filteredOn(code -> code != Verdict.Code.UNMATCHABLE)
                .containsExactly(codes);
        assertThat(ofGroup("acme").doubts()).extracting(Doubt::code).containsExactly(codes);
        assertThat(ofGroup("acme").ruleOutClean()).isEqualTo(answer == Verdict.Answer.UNKNOWN);
    }

    private Verdict verdict() {
        return reflag.verdicts().of(ADMIN, path("acme/api"), null);
    }

    private Verdict dryRun(Sbom sbom) {
        return ((Result.Uploaded) reflag.uploads()
                        .upload(
                                ADMIN,
                                new Uploads.Request(path("acme/api"), null, null, null, null, false, null, true),
                                sbom)
                        .result())
                .verdict();
    }

    private Doubts.Caveats ofGroup(String group) {
        return reflag.doubts().ofExposures(ADMIN, query(group, null));
    }

    private static ExposureReport.Query query(@Nullable String group, @Nullable String advisory) {
        return new ExposureReport.Query(group == null ? null : path(group), null, null, advisory, null, false);
    }

    private static Dependency of(String type, String name, String version) {
        return new Dependency(PackageId.of(type, name), name, version, null, List.of(), List.of());
    }
}
