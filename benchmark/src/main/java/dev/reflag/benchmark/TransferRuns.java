package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.domain.tree.TreePath;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** A large group moves back and forth between two root groups. */
record TransferRuns(Rig rig, Organisation organisation, Report report) {
    private static final int WARM_UP = 5;
    private static final long SAMPLE_MILLIS = 50;

    void run() throws Exception {
        Samples product = new Samples();
        Samples requests = new Samples();
        Samples baseline = new Samples();
        AtomicLong longestTransaction = new AtomicLong();
        try (Baseline reference = new Baseline(rig)) {
            for (int round = -WARM_UP; round < rig.rounds(); round++) {
                rig.settle();
                AtomicLong longest = round < 0 ? new AtomicLong() : longestTransaction;
                int thisRound = round;
                product.add(round, whileWatching(longest, () -> {
                    long start = System.nanoTime();
                    JsonNode change = request();
                    requests.add(thisRound, (System.nanoTime() - start) / 1e6);
                    rig.service().done(change);
                }));
                check();
                rig.settle();
                String from = home();
                baseline.add(
                        round, Samples.time(() -> reference.transfer(from + "/" + Organisation.MOVER, other(from))));
                check();
            }
        }
        Report.Work work = report.work("A group of " + Report.count(organisation.scaled(1_000)) + " projects and "
                + Report.count(organisation.movingRefs()) + " occurrences moves");
        work.times(product, baseline, null);
        work.atLeast("Speed against the baseline", baseline.median() / product.median(), 2, "×");
        work.atMost("The request's share of the time", 100 * requests.median() / product.median(), 5, "%");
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

    private double whileWatching(AtomicLong longestMillis, Samples.Action action) throws Exception {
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
            double millis = Samples.time(action);
            if (watching.isDone()) {
                watching.get();
            }
            return millis;
        } finally {
            timer.shutdownNow();
        }
    }

    /** With nothing pending, search has no correction to make: these totals are the index's own. */
    private void check() throws SQLException {
        Rig.check(
                "pending changes",
                rig.service().http().get("dependencies?limit=1").get("pending").asLong(),
                0);
        Rig.check("refs in the new home", rig.service().total("group=" + home()), organisation.movingRefs());
        Rig.check("refs in the old home", rig.service().total("group=" + other(home())), 0);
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
