package dev.reflag.bootstrap.races;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.HeldWrite;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.SharedService;
import dev.reflag.bootstrap.testing.Writes;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each test keeps one write's transaction open until the write that races it has got as far as it can. */
class ConcurrentWritesTest extends SharedService {
    @Test
    void anAdvisoryThatArrivesWhileItsVersionIsBeingCreatedFindsIt() throws SQLException {
        try (HeldWrite upload = HeldWrite.upload(service, "slow-upload/app", "pkg:npm/slow-upload@1.0.0")) {
            CompletableFuture<Reply> advisory =
                    upload.race(() -> waiting.publish(Samples.advisory("MAL-1", "npm", "slow-upload")));
            upload.finish();
            advisory.join().done();
        }

        assertFlagged("MAL-1", "slow-upload/app");
    }

    @Test
    void aVersionThatIsCreatedWhileItsAdvisoryIsBeingStoredFindsIt() throws SQLException {
        try (HeldWrite advisory = HeldWrite.advisory(service, Samples.advisory("MAL-2", "npm", "slow-advisory"))) {
            CompletableFuture<Reply> upload =
                    advisory.race(() -> waiting.upload("slow-advisory/app", "pkg:npm/slow-advisory@1.0.0"));
            advisory.finish();
            upload.join().done();
        }

        assertFlagged("MAL-2", "slow-advisory/app");
    }

    @Test
    void anUploadOfAKnownVersionThatCommitsAfterAnAdvisoryWasHandledIsFlagged() throws SQLException {
        api.upload("known/first", "pkg:npm/known@1.0.0");
        try (HeldWrite upload = HeldWrite.upload(service, "known/second", "pkg:npm/known@1.0.0")) {
            api.publish("MAL-KNOWN", "npm", "known");
            upload.finish();
        }

        assertFlagged("MAL-KNOWN", "known/first", "known/second");
    }

    @Test
    void anUploadOfAKnownVersionDoesNotWaitForAnAdvisoryAndIsFlaggedWhenThatCommits() throws SQLException {
        api.upload("usual/first", "pkg:npm/usual@1.0.0");
        try (HeldWrite advisory = HeldWrite.advisory(service, Samples.advisory("MAL-USUAL", "npm", "usual"))) {
            api.upload("usual/second", "pkg:npm/usual@1.0.0");
            assertThat(total("name=usual&malware=false")).isEqualTo(2);
            advisory.finish();
        }

        assertFlagged("MAL-USUAL", "usual/first", "usual/second");
    }

    @Test
    void twoEditsOfOneAdvisoryNeverStartFromTheSameState() throws SQLException {
        api.upload("edits/app", "pkg:npm/edited@1.0.0", "pkg:npm/edited@2.0.0", "pkg:npm/edited@3.0.0");
        api.publish("MAL-3", "npm", "edited", "1.0.0");

        try (HeldWrite first = HeldWrite.advisory(service, Samples.advisory("MAL-3", "npm", "edited", "2.0.0"))) {
            CompletableFuture<Reply> second =
                    first.race(() -> waiting.publish(Samples.advisory("MAL-3", "npm", "edited", "1.0.0")));
            first.finish();
            assertThat(second.join().done().requiredAt("/result/changed").asInt())
                    .isEqualTo(1);
        }

        assertThat(api.search("advisory=MAL-3").column("version")).containsExactly("1.0.0");
    }

    @Test
    void anUploadUnderWayWhenItsGroupMovesEndsUpInTheNewPlace() throws SQLException {
        api.upload("busy-old/team/sub/app", "pkg:npm/left@1.0.0");

        raceUploadAgainstMove("busy");
    }

    @Test
    void soDoesAProjectsFirstUpload() throws SQLException {
        // In a subgroup, whose row the move does not lock against a new project.
        waiting.create("group", "first-old/team/sub").done();

        raceUploadAgainstMove("first");
    }

    @Test
    void anUploadThatArrivesDuringAMoveFollowsIt() throws SQLException {
        api.upload("during-old/team/sub/app", "pkg:npm/raced-0@0.9.0");
        waiting.create("group", "during-new").done();

        try (HeldWrite move = HeldWrite.moveGroup(service, "during-old/team", "during-new")) {
            CompletableFuture<Reply> upload =
                    move.race(() -> waiting.upload("during-old/team/sub/app", Writes.packages("raced", 2)));
            move.finish();
            assertThat(upload.join().done().requiredAt("/result/warnings/0").asText())
                    .contains("has moved to during-new/team/sub/app");
        }

        assertBothPackagesMoved("during");
    }

    @Test
    void ofTwoGroupsMovedIntoEachOtherOnlyOneMoves() throws SQLException {
        api.upload("knot/a/app", "pkg:npm/left@1.0.0");
        api.upload("knot/b/web", "pkg:npm/left@1.0.0");

        try (HeldWrite first = HeldWrite.moveGroup(service, "knot/a", "knot/b")) {
            CompletableFuture<Reply> second = first.race(() -> waiting.move("group", "knot/b", "knot/a"));
            first.finish();
            assertThat(second.join().status()).isEqualTo(404);
            assertThat(second.join().detail()).contains("knot/a");
        }

        assertThat(api.get("groups?group=knot").column("path")).containsExactly("knot", "knot/b", "knot/b/a");
        assertThat(api.search("group=knot/b").column("project"))
                .containsExactlyInAnyOrder("knot/b/a/app", "knot/b/web");
    }

    @Test
    void ofTwoUploadsAtOnceExactlyOneRemains() throws SQLException {
        api.upload("twice/app", "pkg:npm/earlier@1.0.0");

        try (HeldWrite first = HeldWrite.upload(service, "twice/app", Writes.packages("one", 2))) {
            CompletableFuture<Reply> second =
                    first.race(() -> waiting.upload("twice/app", Writes.packages("other", 2)));
            first.finish();
            assertThat(second.join().done().requiredAt("/result/removed").asInt())
                    .isEqualTo(2);
        }

        assertThat(api.search("group=twice").column("name")).containsExactlyInAnyOrder("other-0", "other-1");
    }

    @Test
    void firstUploadsAtOnceCreateEachGroupOnce() throws SQLException {
        List<String> projects = List.of("fresh/a/b/app", "fresh/a/b/web", "fresh/a/api", "fresh/c/app");

        try (HeldWrite first = HeldWrite.upload(service, "fresh/a/b/app", Writes.packages("fresh", 3))) {
            List<CompletableFuture<Reply>> others = first.race(projects.stream()
                    .<Supplier<Reply>>map(project -> () -> waiting.upload(project, Writes.packages("fresh", 3)))
                    .toList());
            first.finish();
            others.forEach(reply -> reply.join().done());
        }

        assertThat(api.get("groups?group=fresh").column("path"))
                .containsExactly("fresh", "fresh/a", "fresh/a/b", "fresh/c");
        assertThat(total("group=fresh")).isEqualTo(3L * projects.size());
    }

    @Test
    void uploadsThatNameTheSameNewPackagesInOppositeOrderDoNotDeadlock() throws SQLException {
        String[] forwards = Writes.packages("shared", 21);
        String[] backwards =
                IntStream.range(0, 21).mapToObj(i -> forwards[20 - i]).toArray(String[]::new);
        List<CompletableFuture<Reply>> uploads;

        // Taken in the order of their files, each would hold half of the packages when the middle one comes free.
        try (HeldWrite middle = HeldWrite.upload(service, "middle/app", forwards[10])) {
            uploads = middle.race(List.of(
                    () -> waiting.upload("forwards/app", forwards), () -> waiting.upload("backwards/app", backwards)));
        }

        uploads.forEach(reply -> reply.join().done());
        assertThat(total("q=shared-")).isEqualTo(42);
    }

    private void raceUploadAgainstMove(String name) throws SQLException {
        waiting.create("group", name + "-new").done();
        try (HeldWrite upload = HeldWrite.upload(service, name + "-old/team/sub/app", Writes.packages("raced", 2))) {
            CompletableFuture<Reply> move = upload.race(() -> waiting.move("group", name + "-old/team", name + "-new"));
            upload.finish();
            move.join().done();
        }
        assertBothPackagesMoved(name);
    }

    private void assertBothPackagesMoved(String name) {
        assertThat(database.placesOfOccurrences(name + "-new/team/sub/app")).containsExactly(name + "-new/team/sub");
        assertThat(api.search("group=" + name + "-new").column("name")).containsExactlyInAnyOrder("raced-0", "raced-1");
        assertThat(total("group=" + name + "-old")).isZero();
    }

    private void assertFlagged(String advisory, String... projects) {
        assertThat(api.get("exposures?advisory=" + advisory).column("project")).containsExactlyInAnyOrder(projects);
        assertThat(api.search("advisory=" + advisory).column("project")).containsExactlyInAnyOrder(projects);
    }
}
