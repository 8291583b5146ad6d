package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.Verdicts;
import dev.reflag.application.formats.DependencyFiles;
import dev.reflag.application.history.RepositoryScanner;
import dev.reflag.application.history.ScanIntake;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Matches;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Circumstances;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Form;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.verdict.Verdict;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Scans, from a repository in memory into the store. An interval reads "path version first last removed". */
public abstract class ScansContract extends PortContract {
    private static final Caller ADMIN = Caller.instanceAdmin("admin");
    private static final TreePath PROJECT = TreePath.parse("acme/api");
    private static final Instant START = Instant.parse("2018-01-01T00:00:00Z");

    private final FakeRepository repository = new FakeRepository();

    @Test
    void randomHistoriesEqualANaiveReadingHoweverTheScansAreSpacedOrCutOff() {
        checkRandomHistory(0);
        checkRandomHistory(1);
    }

    /** An odd seed has skewed clocks. */
    final void checkRandomHistory(int seed) {
        boolean skewed = seed % 2 == 1;
        RandomHistory history = new RandomHistory(seed, skewed);
        TreePath once = TreePath.parse("once/p" + seed);
        TreePath often = TreePath.parse("often/p" + seed);
        for (int step = 1; step <= 60; step++) {
            history.step();
            if (step % 15 == 0) {
                scanAndFailAtTheEnd(history.repository, often);
                scan(history.repository, often, RepositoryScanner.Options.WHOLE);
            }
        }
        scan(history.repository, once, RepositoryScanner.Options.WHOLE);

        for (TreePath project : List.of(once, often)) {
            List<Exposure> stays = stays(project);
            assertThat(lines(stays, "master"))
                    .as("master of %s", project)
                    .containsExactlyInAnyOrderElementsOf(history.intervalsOf("master"));
            assertThat(stays.stream().map(ScansContract::what).collect(Collectors.toSet()))
                    .as("all of %s", project)
                    .isEqualTo(history.everHeld());
            for (String branch : history.repository.tips.keySet()) {
                // What a branch has inherited is dated from stored stays, which takes right clocks and a base that is
                // stored.
                Function<String, String> compared =
                        line -> skewed || project.equals(often) ? line.replaceFirst(" c\\d+", "") : line;
                assertThat(lines(stays, branch).stream()
                                .filter(line -> line.endsWith("null"))
                                .filter(line -> line.contains(" " + history.repository.tips.get(branch) + " "))
                                .map(compared))
                        .as("%s of %s", branch, project)
                        .containsExactlyInAnyOrderElementsOf(history.intervalsOf(branch).stream()
                                .filter(line -> line.endsWith("null"))
                                .map(compared)
                                .toList());
            }
            scan(history.repository, project, RepositoryScanner.Options.WHOLE);
            assertThat(stays(project)).as("%s after one more scan", project).isEqualTo(stays);
        }
    }

    @Test
    void whatLivedOnAMergedBranchAloneIsFoundAndWhatThatInheritedIsNotRepeated() {
        commit("master", "a@1.0.0");
        repository.tips.put("try", "c1");
        commit("try", "a@1.0.0 b@1.0.0");
        commit("try", "a@1.0.0");
        repository.commit("master", day(4), Map.of("a.lock", "a@1.0.0"), "try");
        repository.tips.remove("try");

        scan();

        assertThat(stays(PROJECT))
                .extracting(stay -> stay.ref() + " " + line(stay))
                .containsExactlyInAnyOrder("master a.lock a@1.0.0 c1 c4 null", "try@c3 a.lock b@1.0.0 c2 c2 c3");
    }

    @Test
    void aBranchThatKeptAVersionAfterMasterDroppedItHoldsItUntilTheMerge() {
        commit("master", "a@1.0.0");
        repository.tips.put("slow", "c1");
        commit("master", "a@2.0.0");
        commit("slow", "a@1.0.0");
        repository.commit("master", day(9), Map.of("a.lock", "a@2.0.0"), "slow");
        repository.tips.remove("slow");

        scan();

        assertThat(stays(PROJECT, new Circumstances(day(5), day(6), null, null, null)))
                .extracting(stay -> stay.ref() + " " + stay.version())
                .containsExactlyInAnyOrder("master 2.0.0", "slow@c3 1.0.0");
        assertThat(stays(PROJECT, new Circumstances(null, day(1), true, false, false)))
                .extracting(Exposure::version)
                .containsExactly("1.0.0");
    }

    @Test
    void aDeadBranchIsNoRefAndLeavesOnlyItsOwnVersions() {
        commit("master", "a@1.0.0");
        repository.tips.put("old", "c1");
        commit("old", "a@1.0.0 b@1.0.0");
        scan();
        repository.commit("master", day(400), Map.of("a.lock", "a@1.0.0"));

        scan();

        assertThat(stays(PROJECT))
                .extracting(stay -> stay.ref() + " " + what(stay) + " " + stay.state())
                .containsExactlyInAnyOrder("master a.lock a@1.0.0 CURRENT", "old a.lock b@1.0.0 PAST");
    }

    @Test
    void aSecondScanReadsOnlyTheFilesOfNewCommits() {
        repository.commit("master", day(1), Map.of("a.lock", "a@1.0.0", "web/a.lock", "b@1.0.0"));
        repository.commit("master", day(2), Map.of("a.lock", "a@2.0.0", "web/a.lock", "b@1.0.0"));
        scan();
        assertThat(repository.blobsRead).containsExactlyInAnyOrder("a@1.0.0", "a@2.0.0", "b@1.0.0");
        repository.blobsRead.clear();

        scan();
        assertThat(repository.blobsRead).isEmpty();

        repository.commit("master", day(3), Map.of("a.lock", "a@3.0.0", "web/a.lock", "b@1.0.0"));
        scan();
        assertThat(repository.blobsRead).containsExactly("a@2.0.0", "a@3.0.0");
        assertThat(lines(stays(PROJECT), "master")).contains("web/a.lock b@1.0.0 c1 c3 null");
    }

    @Test
    void aForcePushLosesNothing() {
        commit("master", "a@1.0.0");
        commit("master", "a@1.0.0 b@1.0.0");
        scan();
        repository.tips.put("master", "c1");
        commit("master", "a@1.0.0 c@1.0.0");

        scan();

        assertThat(lines(stays(PROJECT), "master"))
                .containsExactlyInAnyOrder(
                        "a.lock a@1.0.0 c1 c3 null", "a.lock b@1.0.0 c2 c2 c3", "a.lock c@1.0.0 c3 c3 null");
    }

    @Test
    void aCloneThatIsBehindChangesNothing() {
        commit("master", "a@1.0.0");
        commit("master", "b@1.0.0");
        scan();
        List<Exposure> before = stays(PROJECT);
        repository.commits.remove("c2");
        repository.tips.put("master", "c1");

        assertThat(scan().warnings()).singleElement().asString().contains("a later commit");
        assertThat(stays(PROJECT)).isEqualTo(before);
    }

    @Test
    void aScanThatWasCutShortSaysFromWhenItKnowsAndAWholeOneFillsInTheRest() {
        commit("master", "a@1.0.0 c@1.0.0");
        commit("master", "a@1.0.0 b@1.0.0");
        commit("master", "a@1.0.0 b@1.0.0");
        commit("master", "b@1.0.0");

        assertThat(scan(repository, PROJECT, new RepositoryScanner.Options(day(4), null))
                        .knownSince())
                .isEqualTo(day(3));
        assertThat(intake().coverage(ADMIN, PROJECT)).isEqualTo(new ScanIntake.Coverage(false, day(3), List.of()));
        assertThat(list(tx -> tx.scans().knownOnlyAfter(Scope.EVERYTHING, day(2))))
                .containsExactly("acme/api");
        assertThat(list(tx -> tx.scans().knownOnlyAfter(Scope.EVERYTHING, day(3))))
                .isEmpty();

        scan();

        assertThat(lines(stays(PROJECT), "master"))
                .containsExactlyInAnyOrder(
                        "a.lock a@1.0.0 c1 c3 c4", "a.lock b@1.0.0 c2 c4 null", "a.lock c@1.0.0 c1 c1 c2");
        assertThat(intake().coverage(ADMIN, PROJECT).whole()).isTrue();
        assertThat(list(tx -> tx.scans().knownOnlyAfter(Scope.EVERYTHING, null)))
                .isEmpty();
    }

    @Test
    void anUnreadableRevisionRemovesNothingAndIsOnRecord() {
        commit("master", "a@1.0.0");
        commit("master", "!");
        commit("master", "a@1.0.0");
        commit("master", "!!");

        assertThat(scan().warnings())
                .satisfiesExactly(
                        tip -> assertThat(tip).contains("a.lock on master", "conflict"),
                        past -> assertThat(past).contains("past revisions", ": 1."));

        assertThat(lines(stays(PROJECT), "master")).containsExactly("a.lock a@1.0.0 c1 c4 null");
        assertThat(intake().coverage(ADMIN, PROJECT).gaps())
                .extracting(gap -> gap.began().commit())
                .containsExactly("c4", "c2");
        assertThat(list(tx -> tx.scans().withGaps(Scope.EVERYTHING, day(2), day(2))))
                .isNotEmpty();
        assertThat(list(tx -> tx.scans().withGaps(Scope.EVERYTHING, null, day(1))))
                .isEmpty();
        assertThat(optional(tx -> tx.inventory()
                                .snapshot(tx.tree().project(PROJECT).orElseThrow(), "master", "a.lock"))
                        .orElseThrow()
                        .form())
                .isEqualTo(new Form(true, "it has a conflict"));
    }

    @Test
    void aScanCorrectsWhatPipelinesSawAndLeavesTheirLaterCommitCurrent() {
        List.of("a@1.0.0", "a@1.0.0 b@1.0.0", "b@1.0.0", "b@1.0.0 c@1.0.0", "b@1.0.0")
                .forEach(content -> commit("master", content));
        uploadAt("c2", 2, "a@1.0.0 b@1.0.0");
        uploadAt("c4", 4, "b@1.0.0 c@1.0.0");
        scan();
        assertThat(lines(stays(PROJECT), "master"))
                .containsExactlyInAnyOrder(
                        "a.lock a@1.0.0 c1 c2 c3", "a.lock b@1.0.0 c2 c5 null", "a.lock c@1.0.0 c4 c4 c5");

        commit("master", "b@1.0.0 a@2.0.0");
        uploadAt("c7", 7, "a@2.0.0 c@2.0.0");
        scan();

        assertThat(stays(PROJECT))
                .filteredOn(stay -> stay.state() == Exposure.State.CURRENT)
                .extracting(ScansContract::line)
                .containsExactlyInAnyOrder("a.lock a@2.0.0 c6 c7 null", "a.lock c@2.0.0 c7 c7 null");
        assertThat(stays(PROJECT)).filteredOn(stay -> stay.name().equals("b")).hasSize(1);
    }

    @Test
    void aBranchThatEndsKeepsWhatItHeldLongerThanMaster() {
        commit("master", "a@1.0.0");
        repository.tips.put("release", "c1");
        commit("master", "a@2.0.0");
        commit("release", "a@1.0.0");
        scan();
        repository.tips.remove("release");

        scan();

        assertThat(lines(stays(PROJECT), "release")).containsExactly("a.lock a@1.0.0 c1 c3 null");
    }

    @Test
    void aRefOfWhichAScanHasStoredOnlyAPartIsInDoubtUntilAScanEnds() {
        commit("master", "a@1.0.0");
        Doubts doubts = new Doubts(store, Duration.ofDays(1));

        scanAndFailAtTheEnd(repository, PROJECT);
        assertThat(doubts.ofProject(ADMIN, PROJECT).doubts())
                .anyMatch(doubt -> doubt.code() == Verdict.Code.UNREADABLE_SOURCE);

        scan();
        assertThat(doubts.ofProject(ADMIN, PROJECT).doubts())
                .noneMatch(doubt -> doubt.code() == Verdict.Code.UNREADABLE_SOURCE);
    }

    @Test
    void whatTheRetentionHasErasedNoLongerCountsAsKnown() {
        List.of("a@1.0.0", "b@1.0.0").forEach(content -> commit("master", content));
        scan();

        store.write(tx -> tx.inventory().purgeHistory(day(5), 100));

        assertThat(intake().coverage(ADMIN, PROJECT)).isEqualTo(new ScanIntake.Coverage(false, day(5), List.of()));
        assertThat(list(tx -> tx.scans().knownOnlyAfter(Scope.EVERYTHING, day(4))))
                .isNotEmpty();
        assertThat(list(tx -> tx.scans().knownOnlyAfter(Scope.EVERYTHING, day(5))))
                .isEmpty();
    }

    private void commit(String branch, String content) {
        repository.commit(branch, day(repository.commits.size() + 1), Map.of("a.lock", content));
    }

    private void uploadAt(String commit, int day, String content) {
        Uploads uploads = new Uploads(
                store,
                new DependencyFiles(stream -> fail("it is a lock file"), FakeRepository.READER),
                new BatchPlanner(100),
                new Verdicts(store, new Doubts(store, Duration.ofDays(1)), new MemoryBudget()));
        uploads.upload(
                ADMIN,
                new Uploads.Request(PROJECT, "master", null, commit, day(day), false, "a.lock", false),
                new ByteArrayInputStream(content.getBytes(StandardCharsets.UTF_8)));
    }

    private RepositoryScanner.Report scan() {
        return scan(repository, PROJECT, RepositoryScanner.Options.WHOLE);
    }

    private RepositoryScanner.Report scan(FakeRepository scanned, TreePath project, RepositoryScanner.Options options) {
        return scanner(scanned, project).scan(options, batch -> intake().store(ADMIN, project, batch));
    }

    private void scanAndFailAtTheEnd(FakeRepository scanned, TreePath project) {
        scanner(scanned, project)
                .scan(
                        RepositoryScanner.Options.WHOLE,
                        batch -> intake().store(
                                        ADMIN,
                                        project,
                                        new Scan.Batch(batch.defaultRef(), batch.files(), batch.gaps(), null)));
    }

    private RepositoryScanner scanner(FakeRepository scanned, TreePath project) {
        return new RepositoryScanner(scanned, FakeRepository.READER, intake().known(ADMIN, project), activity -> {});
    }

    private ScanIntake intake() {
        return new ScanIntake(store, new BatchPlanner(100));
    }

    private List<Exposure> stays(TreePath project) {
        return stays(project, Circumstances.ANY);
    }

    /** As the exposures to an advisory that names every version. */
    private List<Exposure> stays(TreePath project, Circumstances asked) {
        return store.read(tx -> {
            List<Matches.Row> all = tx
                    .inventory()
                    .versionsOf(Stream.of("a", "b", "c")
                            .map(name -> PackageId.of("npm", name))
                            .toList())
                    .stream()
                    .map(version -> new Matches.Row(new Exposures.Hit("MAL-1", version.id(), Match.RANGE), Set.of()))
                    .toList();
            Scope scope = Scope.project(tx.tree().project(project).orElseThrow().id());
            return tx.exposures()
                    .find(
                            new Exposures.Given(all),
                            new Exposures.Filter(scope, null, null, true, true, Set.of(), asked),
                            null,
                            10_000)
                    .items();
        });
    }

    private static List<String> lines(List<Exposure> stays, String ref) {
        return stays.stream()
                .filter(stay -> stay.ref().equals(ref))
                .map(ScansContract::line)
                .toList();
    }

    private static String line(Exposure stay) {
        return String.join(" ", what(stay), stay.firstCommit(), stay.lastCommit(), stay.removedCommit());
    }

    private static String what(Exposure stay) {
        return stay.source() + " " + stay.name() + "@" + stay.version();
    }

    private static Instant day(int number) {
        return START.plus(Duration.ofDays(number));
    }
}
