package dev.reflag.application.testing;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.MatchReasons;
import dev.reflag.domain.verdict.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** A value of every kind of task and result, for adapters to store and read back. */
final class Shapes {
    private static final String TEXT = "it's \"quoted\"\\\n🐛";
    private static final Result.Verified VERIFIED = new Result.Verified(1L << 40, 2, 3, 4, 5, 7, 6, true);

    private Shapes() {}

    static List<Result> results() {
        List<Exposure> exposures = exposures();
        return List.of(
                new Result.Uploaded(
                        "acme/api",
                        UUID.randomUUID(),
                        "main",
                        "lock",
                        4,
                        3,
                        2,
                        1,
                        List.of(TEXT),
                        false,
                        Verdict.of(List.of(MatchReasons.of(exposures.get(1))), new Verdict.Coverage(4, 3)),
                        null),
                new Result.RefDeleted(1, 2),
                new Result.Scanned("acme/api", 1, 2, 3),
                new Result.Imported(
                        1,
                        2,
                        3,
                        4,
                        5,
                        6,
                        List.of(new Result.Imported.Remark("MAL-1", TEXT)),
                        7,
                        List.of(new Result.Imported.Remark("MAL-2", TEXT)),
                        8),
                new Result.Listed(
                        "LIST-x",
                        true,
                        3,
                        2,
                        List.of(new Result.Listed.Read(2, "npm", "a", "1.0.0")),
                        List.of(new IndicatorList.Line(4, TEXT)),
                        List.of(new IndicatorList.Line(1, "a title")),
                        List.of(new Result.Listed.Kept("npm", "b", "*")),
                        1,
                        List.of(TEXT),
                        List.of(Doubt.NO_PROJECT),
                        exposures,
                        9,
                        List.of(new Result.Listed.NearMiss("acme/api", "main", "lock", "npm", "a", "2.0.0")),
                        8),
                new Result.Placed("acme", 2, 0),
                VERIFIED,
                new Result.Reindexed(3),
                new Result.LeftOut(new UUID(1, 2), 3),
                new Result.Announced(),
                new Result.Replayed(3),
                new Result.Responded(TEXT, 2),
                new Result.Saved(TEXT));
    }

    /** Without {@link Task.Unreadable}, which only an adapter makes. */
    static List<Task> tasks() {
        return List.of(
                new Task.IndexRefs(List.of(3L, 1L, 1L << 40)),
                new Task.ReflagVersions(List.of(new Task.ReflagVersions.Flip(TEXT, List.of(1L, 1L << 40)))),
                new Task.VerifyMatches(true, 7, VERIFIED),
                new Task.SyncProjects(List.of(1L, 2L)),
                new Task.AlignOccurrences(List.of(1L, 2L)),
                new Task.WalkRefs(Task.WalkRefs.Owner.SNAPSHOT, List.of(1L), 0, Scope.EVERYTHING),
                new Task.WalkRefs(Task.WalkRefs.Owner.VERSION, List.of(1L, 2L), 7, Scope.group(3L)),
                new Task.WalkRefs(Task.WalkRefs.Owner.VERSION, List.of(1L, 2L), 7, Scope.project(3)),
                new Task.Publish(),
                new Task.PollForge(new UUID(1, 2), true, 1),
                new Task.ReadRepository(
                        new UUID(1, 2), 3, true, new Task.ReadRepository.Cloned("heads", Instant.EPOCH), 1),
                new Task.AnnounceAdvisories(List.of("MAL-1", TEXT)),
                new Task.AnnounceProjects(List.of(1L, 2L)),
                new Task.AnnounceUpload(1),
                new Task.WelcomeSubscriber(UUID.randomUUID()),
                new Task.TellSubscriber(UUID.randomUUID(), List.of("MAL-1")),
                new Task.Deliver(UUID.randomUUID(), 1, 2),
                new Task.CreateIndex("one"),
                new Task.PlanIndex("one", 2),
                new Task.FillIndex("one", 2, 3),
                new Task.ActivateIndex("one"),
                new Task.VerifyDocuments(true, -1, VERIFIED),
                new Task.VerifyOccurrences(false, 2, VERIFIED));
    }

    private static List<Exposure> exposures() {
        Instant time = Instant.parse("2025-09-16T01:02:03.123456Z");
        return List.of(
                new Exposure(
                        "LIST-x",
                        "acme/api",
                        "main",
                        "lock",
                        "npm",
                        "a",
                        "1.0.0",
                        Match.LISTED,
                        Exposure.State.PAST,
                        time,
                        time.plusSeconds(1),
                        "c1",
                        "c2",
                        time.plusSeconds(2),
                        "c3",
                        List.of("app@1"),
                        true,
                        true,
                        true,
                        false,
                        null),
                new Exposure(
                        "LIST-x",
                        "acme/api",
                        "main",
                        "lock",
                        "npm",
                        "a",
                        null,
                        Match.UNVERSIONED,
                        Exposure.State.CURRENT,
                        time,
                        time,
                        null,
                        null,
                        null,
                        null,
                        List.of(),
                        false,
                        false,
                        true,
                        false,
                        null));
    }
}
