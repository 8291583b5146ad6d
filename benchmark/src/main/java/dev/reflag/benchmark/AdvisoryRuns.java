package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.index.Document;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Supplier;

/** An advisory on the popular package: all of it, or one version; idle, under load, and in a larger inventory. */
record AdvisoryRuns(Rig rig, Organisation organisation, Report report) {
    /** In rounds: enough that the JVMs' compilers no longer take much of a core from the runs that are timed. */
    private static final int WIDE_WARM_UP = 3;

    private static final int NARROW_WARM_UP = 100;
    /** One run of the baseline repeats each of its statements hundreds of times. */
    private static final int BASELINE_WARM_UP = 20;

    static final String ID = "MAL-2099-1";

    private static final String FLAGGED = "malware=true";

    /** PostgreSQL publishes a quiet connection's counters after ten seconds. */
    private static final long STATISTICS_LAG_MILLIS = 11_500;

    static String record(boolean allVersions, boolean withdrawn) {
        String versions = allVersions
                ? "\"ranges\": [{\"type\": \"SEMVER\", \"events\": [{\"introduced\": \"0\"}]}]"
                : "\"versions\": [\"" + Organisation.BAD_VERSION + "\"]";
        return "{\"id\": \"" + ID + "\", " + (withdrawn ? "\"withdrawn\": \"2020-01-01T00:00:00Z\", " : "")
                + "\"affected\": [{\"package\": {\"ecosystem\": \"npm\", \"name\": \"" + Organisation.POPULAR + "\"}, "
                + versions + "}]}";
    }

    void wide() throws Exception {
        WriteTimes product = new WriteTimes();
        Samples baseline = new Samples();
        Samples limit = new Samples();
        Service service = rig.service();
        Answer expected = service.search("name=" + Organisation.POPULAR).flaggedBy(ID);
        // This also warms the engine up before its best shape is looked for.
        flag(organisation.popularRefs(), () -> service.write("advisories", record(true, false)));
        service.warmUp(FLAGGED);
        List<Document> flagged = rig.documents("""
                SELECT r.id FROM sbom_occurrence_refs r JOIN sbom_component_versions v ON v.id = r.component_version_id
                JOIN sbom_components c ON c.id = v.component_id WHERE c.name = 'popular' ORDER BY r.id
                """);
        BareIndex.Shape shape = rig.bare().bestShape(rig, flagged);
        try (Baseline reference = new Baseline(rig)) {
            for (int round = -WIDE_WARM_UP; round < rig.rounds(); round++) {
                clear();
                rig.settle();
                product.add(
                        round,
                        service,
                        () -> service.http().post("advisories", record(true, false)),
                        FLAGGED,
                        expected);
                Rig.check("flagged documents", rig.bare().flagged(rig), organisation.popularRefs());
                baseline.add(round, flag(organisation.popularRefs(), () -> reference.advisory(record(true, false))));
                limit.add(round, rig.bare().write(rig, flagged, shape));
            }
        }
        clear();
        product.report(
                        report,
                        "An advisory flags " + Report.count(organisation.popularRefs()) + " refs",
                        baseline,
                        limit)
                .atLeast(
                        "Share of the limit (" + shape + ")",
                        100 * limit.median() / product.written().median(),
                        75,
                        "%");
    }

    void narrow() throws Exception {
        Samples product = new Samples();
        Samples baseline = new Samples();
        Report.Work work = report.work("An advisory flags " + Report.count(organisation.badRefs()) + " of a package's "
                + Report.count(organisation.popularRefs()) + " refs");
        try (Baseline reference = new Baseline(rig)) {
            for (int round = -NARROW_WARM_UP; round < rig.rounds(); round++) {
                product.add(round, flagNarrow());
                if (round >= -BASELINE_WARM_UP) {
                    baseline.add(round, flag(organisation.badRefs(), () -> reference.advisory(record(false, false))));
                }
            }
            work.times(product, baseline, null);
            work.atLeast("Speed against the baseline", baseline.median() / product.median(), 3, "×");
            work.figure(
                    "Inventory rows read", rowsRead(() -> rig.service().write("advisories", record(false, false))), "");
            work.figure(
                    "Inventory rows read by the baseline",
                    rowsRead(() -> reference.advisory(record(false, false))),
                    "");
        }
        underLoad("a transfer", product.median(), () -> new TransferRuns(rig, organisation, report).request());
        underLoad("a full reindex", product.median(), () -> rig.service().http().post("reindex", ""));
        clear();
    }

    void tenfold() throws Exception {
        Samples before = narrowSamples();
        clear();
        sizes(report.work("The inventory of " + Report.count(organisation.refs()) + " refs"));
        double rebuild = new Loader(rig).growTenfold();
        long refs = rig.service().total("");
        Rig.check("the number of refs", refs, rig.number("SELECT count(*) FROM sbom_occurrence_refs"));
        Samples after = narrowSamples();
        Report.Work work = report.work("The narrow advisory among " + Report.count(refs) + " refs");
        work.times(after, null, null);
        work.figure("Just before the inventory grew", before.median(), "ms");
        work.atMost("Time against that", after.median() / before.median(), 1.5, "×");
        work.figure("Full reindex", rebuild / 1000, "s");
        sizes(work);
    }

    private void sizes(Report.Work work) throws SQLException {
        work.figure(
                "Inventory in PostgreSQL",
                rig.number(
                                "SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables WHERE relname LIKE 'sbom%'")
                        / 1e6,
                "MB");
        work.figure("Index in Elasticsearch", rig.bare().bytes(rig) / 1e6, "MB");
    }

    private Samples narrowSamples() throws Exception {
        Samples samples = new Samples();
        for (int round = -NARROW_WARM_UP; round < rig.rounds(); round++) {
            samples.add(round, flagNarrow());
        }
        return samples;
    }

    /** A time counts only if the other work was writing documents before it began and was not done when it ended. */
    private void underLoad(String what, double idle, Supplier<JsonNode> start) throws Exception {
        Samples samples = new Samples();
        JsonNode load = start.get();
        int outlasted = 0;
        while (samples.all().size() < rig.rounds()) {
            if (outlasted > 20 * rig.rounds()) {
                throw new IllegalStateException(what + " is over too soon at this scale to time an advisory beside it");
            }
            clear();
            load = rig.service().reread(load);
            load = Service.isPending(load) ? load : start.get();
            while (Service.isPending(load) && load.requiredAt("/progress/done").asLong() == 0) {
                Thread.sleep(20);
                load = rig.service().reread(load);
            }
            // Or the load, having just made way for the withdrawal, would not be back at full speed.
            Thread.sleep(400);
            double millis = Samples.time(() -> rig.service().write("advisories", record(false, false)));
            if (Service.isPending(rig.service().reread(load))) {
                samples.add(0, millis);
            } else {
                outlasted++;
            }
            checkFlagged(organisation.badRefs());
        }
        rig.service().done(load);
        Report.Work work = report.work("The same, while " + what + " runs");
        work.times(samples, null, null);
        work.atMost("Time against idle", samples.median() / idle, 3, "×");
        work.figure("Runs left out because the other work ended first", outlasted, "");
    }

    /** Index entries read and rows scanned, in the inventory's tables. */
    private double rowsRead(Samples.Action action) throws Exception {
        String counters = """
                SELECT ((SELECT sum(seq_tup_read) FROM pg_stat_user_tables WHERE relname LIKE 'sbom_occurrence%')
                      + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes WHERE relname LIKE 'sbom_occurrence%'))::bigint
                """;
        clear();
        Thread.sleep(STATISTICS_LAG_MILLIS);
        long before = rig.number(counters);
        action.run();
        checkFlagged(organisation.badRefs());
        Thread.sleep(STATISTICS_LAG_MILLIS);
        return (double) (rig.number(counters) - before);
    }

    private double flagNarrow() throws Exception {
        return flag(organisation.badRefs(), () -> rig.service().write("advisories", record(false, false)));
    }

    private double flag(int expected, Samples.Action publish) throws Exception {
        clear();
        rig.settle();
        double millis = Samples.time(publish);
        checkFlagged(expected);
        return millis;
    }

    void clear() {
        rig.service().write("advisories", record(false, true));
        checkFlagged(0);
    }

    private void checkFlagged(int expected) {
        Rig.check("flagged refs", rig.service().total(FLAGGED), expected);
        Rig.check("flagged documents", rig.bare().flagged(rig), expected);
    }
}
