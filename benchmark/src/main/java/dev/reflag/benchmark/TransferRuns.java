package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.index.Document;
import dev.reflag.domain.tree.TreePath;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** A large group moves back and forth between two root groups. */
record TransferRuns(Rig rig, Organisation organisation, Report report) {
    private static final int WARM_UP = 3;
    private static final long SAMPLE_MILLIS = 50;

    void run() throws Exception {
        WriteTimes product = new WriteTimes();
        Samples baseline = new Samples();
        Samples limit = new Samples();
        AtomicLong longestTransaction = new AtomicLong();
        Service service = rig.service();
        // In each round Reflag moves the group away, and the baseline brings it back.
        String home = home();
        String away = other(home);
        Answer expected = service.search("group=" + home).moved(home, away);
        Rig.check("the group's refs", expected.total(), organisation.movingRefs());
        service.warmUp("group=" + home);
        List<Document> documents = rig.documents("""
                SELECT r.id FROM placed_projects p JOIN sbom_snapshots s ON s.project_id = p.id
                JOIN sbom_occurrence_refs r ON r.snapshot_id = s.id WHERE p.path LIKE '%/mover/%' ORDER BY r.id
                """);
        BareIndex.Shape shape = rig.bare().bestShape(rig, documents);
        try (Baseline reference = new Baseline(rig)) {
            for (int round = -WARM_UP; round < rig.rounds(); round++) {
                rig.settle();
                int thisRound = round;
                whileWatching(
                        round < 0 ? new AtomicLong() : longestTransaction,
                        () -> product.add(thisRound, service, this::request, "group=" + away, expected));
                check(away);
                rig.settle();
                baseline.add(round, Samples.time(() -> reference.transfer(away + "/" + Organisation.MOVER, home)));
                check(home);
                limit.add(round, rig.bare().write(rig, documents, shape));
            }
        }
        Report.Work work = product.report(
                report, "A group of " + Report.count(organisation.scaled(1_000)) + " projects moves", baseline, limit);
        double written = product.written().median();
        work.figure("Threads of the baseline, and workers of Reflag", service.workers(), "");
        work.atLeast("Share of the limit (" + shape + ")", 100 * limit.median() / written, 60, "%");
        work.atMost("The request's share of the time", 100 * product.answered().median() / written, 5, "%");
        work.atMost(
                "Longest transaction, sampled every " + SAMPLE_MILLIS + " ms",
                (double) longestTransaction.get(),
                1_000,
                "ms");
    }

    /** Moves the group to its other home, and returns the pending change. */
    JsonNode request() {
        String from = home();
        return rig.service()
                .http()
                .post(
                        "transfers",
                        "{\"group\": \"" + from + "/" + Organisation.MOVER + "\", \"to\": \"" + other(from) + "\"}");
    }

    private void whileWatching(AtomicLong longestMillis, Samples.Action action) throws Exception {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        try (Connection connection = rig.connect();
                PreparedStatement oldest = connection.prepareStatement("""
                        SELECT coalesce(max(extract(epoch FROM clock_timestamp() - xact_start) * 1000), 0)::bigint
                        FROM pg_stat_activity WHERE application_name = 'reflag'
                        """)) {
            Future<?> watching = timer.scheduleAtFixedRate(
                    () -> {
                        try {
                            longestMillis.accumulateAndGet(Baseline.ids(oldest).get(0), Math::max);
                        } catch (SQLException e) {
                            throw new IllegalStateException(e);
                        }
                    },
                    0,
                    SAMPLE_MILLIS,
                    TimeUnit.MILLISECONDS);
            action.run();
            if (watching.isDone()) {
                watching.get();
            }
        } finally {
            timer.shutdownNow();
        }
    }

    private void check(String home) throws SQLException {
        Rig.check("refs in the new home", rig.service().total("group=" + home), organisation.movingRefs());
        Rig.check("refs in the old home", rig.service().total("group=" + other(home)), 0);
        Rig.check("documents in the new home", rig.bare().inGroup(rig, home), organisation.movingRefs());
        Rig.check("documents in the old home", rig.bare().inGroup(rig, other(home)), 0);
        Rig.check("occurrences in the new home", rig.number("""
                SELECT count(*) FROM placed_projects p JOIN sbom_occurrences o ON o.project_id = p.id
                WHERE p.path LIKE '%/mover/%' AND o.traversal_ids = p.traversal_ids
                """), organisation.movingRefs());
    }

    private String home() {
        String first = Organisation.MOVER_HOMES.get(0);
        return rig.store()
                        .read(tx -> tx.tree().group(TreePath.parse(first + "/" + Organisation.MOVER)))
                        .isPresent()
                ? first
                : other(first);
    }

    private static String other(String home) {
        return Organisation.MOVER_HOMES.get(1 - Organisation.MOVER_HOMES.indexOf(home));
    }
}
