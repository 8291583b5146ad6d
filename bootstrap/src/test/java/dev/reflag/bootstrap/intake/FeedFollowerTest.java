package dev.reflag.bootstrap.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.feed.FeedSubscription;
import dev.reflag.bootstrap.intake.LoopbackBucket.Fault;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.messaging.feed.FeedFollower;
import dev.reflag.messaging.feed.FeedSettings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The follower against a bucket that misbehaves, polling faster than the settings allow. */
class FeedFollowerTest extends FeedFixture {
    private static final Duration LONG = Duration.ofHours(12);

    private static TestService service;
    private FeedFollower follower;

    @BeforeAll
    static void start() {
        service = TestService.start();
        service.api().publish(record("so-that-some-are-loaded"));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Override
    protected TestService service() {
        return service;
    }

    @AfterEach
    void forget() {
        follower.close();
        service.reflag().feed().nodeStarted(false, true);
        service.api().delete("feed?wait=60").done();
    }

    @Test
    void theFirstLoadTakesWhatIsNewerThanTheArchiveAndLaterPollsFetchNothingTwice() throws IOException {
        ObjectNode gone = used("gone");
        export(used("zipped"), gone);
        bucket.withdraw("npm", gone, true);
        ObjectNode ordinary = ordinary(record("ordinary")).put("id", "GHSA-1");
        bucket.publish("npm", used("fresh"), ordinary);

        follow(bucket.url());
        awaitVerdict("gone", "clean");
        awaitVerdict("zipped", "exposed");
        awaitVerdict("fresh", "exposed");
        bucket.list("Debian/DSA-1", Instant.now());
        awaitPolls(3);

        assertThat(bucket.requests()).extracting(LoopbackBucket.Request::status).contains(304);
        assertThat(bucket.requests().stream().map(LoopbackBucket.Request::path).filter(path -> !path.endsWith(".csv")))
                .containsExactlyInAnyOrder(
                        "/osv/npm/all.zip",
                        "/osv/[EMPTY]/all.zip",
                        "/osv/npm/MAL-fresh.json",
                        "/osv/npm/GHSA-1.json",
                        "/osv/[EMPTY]/MAL-gone.json");
    }

    @Test
    void findsARecordBehindTheCheckpointAndAWithdrawalBehindA404() throws IOException {
        ObjectNode behind =
                used("behind").put("modified", Instant.now().minusSeconds(7_200).toString());
        loadFeed("behind");

        bucket.publish("npm", behind);
        awaitVerdict("behind", "exposed");

        bucket.withdraw("npm", behind, false);
        awaitVerdict("behind", "clean");
    }

    @Test
    void aCutOffArchiveLoadsNothingAndKeepsTheVerdictUnknown() throws IOException {
        export(used("cut"));
        bucket.spoil("npm/all.zip", Fault.CUT_OFF);

        follow(bucket.url());
        assertThat(verdict("cut")).isEqualTo("unknown");
        awaitError("npm/all.zip");
        assertThat(state().checked()).isNull();
        assertThat(verdict("cut")).isEqualTo("unknown");

        bucket.mend();
        awaitVerdict("cut", "exposed");
    }

    @Test
    void aBrokenDownloadWithdrawsNothingAndMovesNoCheckpoint() throws IOException {
        ObjectNode kept = used("kept");
        ObjectNode other = used("other");
        export(kept);
        follow(bucket.url());
        eventually(() -> assertThat(state().checked()).isNotNull());
        Instant checkpoint = state().newestRecord();

        bucket.spoil("[EMPTY]/MAL-kept.json", Fault.CUT_OFF);
        bucket.withdraw("npm", kept, true);
        awaitError("cut off");
        bucket.publish("npm", other);
        awaitVerdict("other", "exposed");
        Map.of(
                        Fault.CUT_OFF,
                        "cut off",
                        Fault.STALL,
                        "timed out",
                        Fault.SERVER_ERROR,
                        "503",
                        Fault.REDIRECT,
                        "redirects")
                .forEach((fault, cause) -> {
                    bucket.spoil(LoopbackBucket.INDEX, fault);
                    eventually(() -> assertThat(state().error()).contains(LoopbackBucket.INDEX, cause));
                });

        assertThat(verdict("kept")).isEqualTo("exposed");
        assertThat(state().newestRecord()).isEqualTo(checkpoint);
        assertThat(bucket.requests()).allMatch(request -> request.path().startsWith("/osv/"));
        bucket.mend();
        awaitVerdict("kept", "clean");
    }

    @Test
    void aRecordThatStaysBadIsShownStallsNothingAndIsTakenOnceMended() throws IOException {
        ObjectNode bad = used("bad");
        loadFeed("bad");
        Instant checkpoint = state().newestRecord();

        bucket.write("npm/MAL-bad.json", "{\"id\": \"MAL-bad\", \"affec");
        Instant listed = Instant.now();
        bucket.list("npm/MAL-bad", listed);
        eventually(() -> assertThat(state().newestRecord()).isAfter(checkpoint));
        assertThat(state().error()).contains("npm/MAL-bad");

        bucket.write("npm/MAL-bad.json", bad.put("modified", listed.toString()).toString());
        awaitVerdict("bad", "exposed");
        assertThat(state().error()).isNull();
    }

    @Test
    void aBadRecordLeavesItsPackageUnknownThoughTheArchiveHoldsAnOlderRevision() throws IOException {
        ObjectNode widened = used("widened");
        export(Samples.advisory("MAL-widened", "npm", "widened", "2.0.0"));
        follow(bucket.url(), LONG, Duration.ofMillis(300));
        awaitVerdict("widened", "clean");

        String whole = widened.put("modified", Instant.now().toString()).toString();
        bucket.write("npm/MAL-widened.json", whole.substring(0, whole.length() - 5));
        bucket.list("npm/MAL-widened", Instant.parse(widened.get("modified").asText()));
        awaitVerdict("widened", "unknown");
        for (int poll = 0; poll < 10; poll++) {
            awaitPolls(1);
            assertThat(verdict("widened")).isEqualTo("unknown");
        }

        bucket.write("npm/MAL-widened.json", whole);
        awaitVerdict("widened", "exposed");
    }

    @Test
    void aRejectedRecordOfAnArchiveLeavesItsPackageUnknown() throws IOException {
        used("beside");
        bucket.export("npm", used("dateless").put("modified", "soon"), record("unused"));
        bucket.list("Debian/DSA-1", Instant.now());

        follow(bucket.url());

        awaitVerdict("beside", "clean");
        assertThat(verdict("dateless")).isEqualTo("unknown");
    }

    @Test
    void itCoversOnlyTheFoldersOfWhichItHasReadARecord() throws IOException {
        exportOne();
        bucket.export("GitHub Actions", Samples.advisory("MAL-action", "GitHub Actions", "acme/action"));
        bucket.list("PyPI/MAL-missing", Instant.now());
        follower = FeedFollower.start(service.reflag(), settings(bucket.url(), FeedSettings.ECOSYSTEMS, LONG, LONG));
        eventually(() -> assertThat(state().ecosystems()).containsExactly("githubactions", "npm"));

        bucket.publish("VSCode", Samples.advisory("MAL-extension", "VSCode", "acme.extension"));

        eventually(() -> assertThat(state().ecosystems()).containsExactly("githubactions", "vscode-extension", "npm"));
    }

    @Test
    void markingARecordThatWasLeftOutFetchesIt() throws IOException {
        exportOne();
        bucket.publish("npm", ordinary(used("overlooked")).put("id", "GHSA-2"));
        follow(bucket.url());
        awaitVerdict("overlooked", "clean");

        service.api().post("advisories/ghsa-2/mark?wait=60").done();

        awaitVerdict("overlooked", "exposed");
    }

    @Test
    void farBehindItTakesTheArchiveInPlaceOfSingleRecords() throws IOException {
        used("wave-1000");
        loadFeed("wave-1000");

        export(IntStream.rangeClosed(0, 1_000)
                .mapToObj(number -> record("wave-" + number))
                .toArray(ObjectNode[]::new));

        awaitVerdict("wave-1000", "exposed");
        awaitPolls(2);
        assertThat(bucket.requests()).noneMatch(request -> request.path().endsWith(".json"));
        assertThat(bucket.requestsFor("npm/all.zip")).isEqualTo(2);
    }

    @Test
    void theRegularComparisonFindsWhatSurfacedBeyondTheOverlap() throws IOException {
        ObjectNode ancient = used("ancient").put("modified", "2020-01-01T00:00:00Z");
        exportOne();
        follow(bucket.url(), LONG, Duration.ofSeconds(1));
        awaitVerdict("ancient", "clean");

        bucket.publish("npm", ancient);

        awaitVerdict("ancient", "exposed");
    }

    @Test
    void failingPollsMakeTheVerdictUnknownUntilOneSucceeds() throws IOException {
        used("silent");
        exportOne();
        follow(bucket.url(), Duration.ofSeconds(2), LONG);
        awaitVerdict("silent", "clean");

        bucket.spoil(LoopbackBucket.INDEX, Fault.SERVER_ERROR);
        awaitVerdict("silent", "unknown");

        bucket.mend();
        awaitVerdict("silent", "clean");
    }

    @Test
    void aStalledExportMakesTheVerdictUnknownThoughPollsSucceed() throws IOException {
        used("stalled");
        export(record("old").put("modified", Instant.now().minus(LONG).toString()));
        follow(bucket.url());

        eventually(() -> assertThat(state().checked()).isNotNull());
        assertThat(verdict("stalled")).isEqualTo("unknown");

        bucket.list("Debian/DSA-1", Instant.now());
        awaitVerdict("stalled", "clean");
    }

    @Test
    void takesOverWhenADeadNodesLeaseRunsOut() throws IOException {
        export(used("heir"));
        FeedSubscription dead = service.reflag()
                .feed()
                .subscribe(new FeedSubscription.Terms("dead", List.of(), LONG, LONG, LONG, Duration.ofSeconds(1)));
        assertThat(dead.lease().renew()).isTrue();

        follow(bucket.url());

        awaitVerdict("heir", "exposed");
        assertThat(dead.lease().renew()).isFalse();
    }

    @Test
    void noTwoRequestsHaveTheSameUrlSoNoCacheCanAnswer() throws IOException {
        exportOne();

        follow(bucket.url());
        await().atMost(Duration.ofMinutes(1))
                .until(() -> bucket.requests().stream()
                                .map(LoopbackBucket.Request::path)
                                .distinct()
                                .count()
                        < bucket.requests().size());

        assertThat(bucket.requests())
                .extracting(LoopbackBucket.Request::query)
                .doesNotContainNull()
                .doesNotHaveDuplicates();
    }

    @Test
    void credentialsAreSentAndNeverShown() throws IOException {
        exportOne();
        bucket.spoil("npm/all.zip", Fault.SERVER_ERROR);

        follow(bucket.url().replace("//", "//ada:s3cret%40@") + "?sig=s3cret");
        awaitError("503");

        String basic = "Basic " + Base64.getEncoder().encodeToString("ada:s3cret@".getBytes(StandardCharsets.UTF_8));
        assertThat(bucket.requests())
                .allMatch(request -> basic.equals(request.authorization()) && "sig=s3cret".equals(request.query()));
        assertThat(service.api().get("status").text()).contains("/osv").doesNotContain("s3cret");
    }

    @Test
    void aNewRecordDoesNotWaitForAComparisonThatIsDue() throws IOException {
        ObjectNode urgent = used("urgent");
        loadFeed("urgent");
        follower.close();
        bucket.publish("npm", urgent);
        int before = bucket.requests().size();

        follow(bucket.url(), LONG, Duration.ofMillis(1));

        eventually(() -> assertThat(bucket.requests().stream()
                        .skip(before)
                        .map(LoopbackBucket.Request::path)
                        .distinct())
                .containsSubsequence("/osv/npm/MAL-urgent.json", "/osv/npm/all.zip"));
        awaitVerdict("urgent", "exposed");
    }

    @Test
    void followsAFolder(@TempDir Path parent) throws IOException {
        Path folder = parent.resolve("osv copy");
        ObjectNode copied = used("copied");
        export(copied);
        bucket.copyTo(folder);
        follow(folder.toUri().toString());
        awaitVerdict("copied", "exposed");

        bucket.withdraw("npm", copied, true);
        bucket.copyTo(folder);

        awaitVerdict("copied", "clean");
    }

    private void loadFeed(String cleanProject) throws IOException {
        exportOne();
        follow(bucket.url());
        awaitVerdict(cleanProject, "clean");
    }

    private void follow(String location) {
        follow(location, LONG, LONG);
    }

    private void follow(String location, Duration staleAfter, Duration compareEvery) {
        follower = FeedFollower.start(service.reflag(), settings(location, List.of("npm"), staleAfter, compareEvery));
    }

    private static ObjectNode ordinary(ObjectNode record) {
        return record.put("summary", "A flaw").without("database_specific");
    }

    private static FeedSettings settings(
            String location, List<String> folders, Duration staleAfter, Duration compareEvery) {
        return new FeedSettings(
                location, folders, Duration.ofMillis(100), staleAfter, LONG, compareEvery, Duration.ofSeconds(3));
    }
}
